"""Code that is run and saved as a task is, but never checked: a worked example, and the scratch page."""

from solver.code.judge.tasks import ExerciseSet, SetFile, Task

WORKED_EXAMPLE = "worked-example"  # its name in addresses and saved data


def _unmarked_task(name: str, title: str, starter: str, file: SetFile) -> Task:
    return Task(
        name=name,
        title=title,
        statement=(),
        hints=(),
        examples=(),
        starter=starter,
        model="",
        own_model="",
        uses=(),
        function="",
        prints=True,
        is_exact=False,
        is_interactive=False,
        is_extension=False,
        file=file,
        definition="",
        line=0,
        doctests=(),
        companions=(),
        mistakes=(),
        growth=None,
    )


SCRATCH = ExerciseSet(
    name="scratch",
    title="Scratch page",
    introduction=(),
    tasks=(_unmarked_task("code", "Scratch page", "", SetFile("", is_built_in=True)),),
    source="",
)


def worked_example(exercises: ExerciseSet) -> Task:
    return _unmarked_task(WORKED_EXAMPLE, "Example", exercises.worked_example, exercises.tasks[0].file)


def task_named(exercises: ExerciseSet, name: str) -> Task:
    """One of a set's tasks, or its worked example."""
    is_example = name == WORKED_EXAMPLE and exercises.worked_example
    return worked_example(exercises) if is_example else exercises.task(name)
