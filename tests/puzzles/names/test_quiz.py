"""The quiz on a list of names."""

import pytest

from solver import InputError
from solver.puzzles.names.quiz import Quiz, questions_on, read_number


def test_a_quiz_takes_either_place_of_a_name_that_is_there_twice():
    questions = questions_on(["Bo", "Al", "Bo"], ["Bo"])
    assert Quiz(3, (17, 3, 34)).marks(questions) == [True, True, True]
    assert Quiz(3, (None, 1, 17)).marks(questions) == [False, False, False]


@pytest.mark.parametrize("typed", ["", "1.5", "1,06", "ten", "-3"])
def test_a_quiz_answer_must_be_a_whole_number(typed):
    with pytest.raises(InputError, match="whole number"):
        read_number(typed)
