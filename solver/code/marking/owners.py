"""Sorting one drop's files into submissions: one folder, or one file, each.

It is a guess, which is made once, shown, and the teacher's to correct. In doubt it makes two submissions,
since a row too many is plain to see, and a row too few is a lost pupil.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from solver.code.judge.hand_in import MAX_NAME, tidy_name
from solver.code.marking import path_names as names
from solver.code.marking.assignment import File
from solver.code.marking.files import EMPTY_FOLDER
from solver.code.marking.imports import helpers_among
from solver.code.marking.platforms import Source, sources_of, without_version

_SHARED_MODULE = "It is a module or a header for the programs beside it."
_DEEPEST = 30  # folders that are told apart
_FULL_NAME = re.compile(r"[A-Z]\D*[ _-][A-Z]\D*")


@dataclass(frozen=True)
class Submission:
    origin: str  # its platform and id, or else its path; "" for the files that are nobody's
    name: str
    files: Sequence[File]
    platform_id: str = ""
    is_from_platform: bool = False


@dataclass
class _Folder:
    path: str = ""
    files: list[File] = field(default_factory=list)  # its own
    folders: dict[str, "_Folder"] = field(default_factory=dict)
    programs: list[File] = field(default_factory=list)  # at any depth, and less the modules that they import

    @property
    def name(self) -> str:
        return names.without_copy_number(names.folder_name(self.path.rpartition("/")[2]))

    @property
    def is_personal(self) -> bool:
        return bool(self.path) and names.could_be_a_person(self.name)

    def all_files(self) -> list[File]:
        return [*self.files, *(file for folder in self.folders.values() for file in folder.all_files())]

    def personal_folders(self) -> list["_Folder"]:
        """Those below this one that have programs in them."""
        inner = [folder for folder in self.folders.values() if folder.programs]
        return [
            it for folder in inner for it in ([folder] if folder.is_personal else folder.personal_folders())
        ]


def submissions_in(files: Sequence[File], earlier: Collection[File] = ()) -> list[Submission]:
    """Every file is in exactly one of these. `earlier` files show how the class's folders are laid out."""
    from_platforms: dict[str, list[tuple[Source, File]]] = defaultdict(list)
    others = []
    for file, source in zip(files, sources_of([*files, *earlier]), strict=False):
        if source and "__MACOSX" not in file.path:
            from_platforms[source.origin].append((source, file))
        else:
            place, version = without_version(file.path)
            others.append(replace(file, place=place, version=version))
    return [*map(_from_platform, from_platforms.values()), *_Sorter(others, earlier).submissions()]


def _from_platform(found: Sequence[tuple[Source, File]]) -> Submission:
    first = found[0][0]
    files = [replace(file, place=source.place, version=source.version) for source, file in found]
    return Submission(first.origin, _tidied(first.name), files, first.platform_id, is_from_platform=True)


class _Sorter:
    """It goes down through the folders until it meets one that is a single pupil's."""

    def __init__(self, files: Sequence[File], earlier: Collection[File]) -> None:
        self._helpers = helpers_among(files)
        self._root = _Folder()
        for file in files:
            self._add(file)
        self._earlier_origins = {file.origin for file in earlier}
        places = {(file.path.rpartition("/")[0], _stem(file)) for file in [*files, *earlier] if file.is_code}
        self._folders_by_stem = Counter(stem for _, stem in places)

    def _add(self, file: File) -> None:
        is_program = (file.is_code and file.place not in self._helpers) or file.kind == "unreadable"
        folder = self._root
        for part in file.place.rstrip("/").split("/", _DEEPEST)[:-1]:
            folder.programs += [file] * is_program
            folder = folder.folders.setdefault(part, _Folder(f"{folder.path}/{part}".lstrip("/")))
        folder.programs += [file] * is_program
        folder.files.append(file)

    def submissions(self) -> Iterator[Submission]:
        return self._within(self._root, is_among_pupils=False)

    def _within(self, folder: _Folder, is_among_pupils: bool) -> Iterator[Submission]:
        """The submissions in a folder that is not itself one."""
        yield from self._single_files(folder, folder.name if is_among_pupils and folder.is_personal else "")
        personal = sum(inner.is_personal and bool(inner.programs) for inner in folder.folders.values())
        has_several = sum(inner.is_personal for inner in folder.folders.values()) > 1
        is_one_pupils = {}
        for inner in folder.folders.values():
            has_peers = personal > (inner.is_personal and bool(inner.programs))
            has_company = has_several or len(folder.programs) > len(inner.programs)
            is_one_pupils[inner.path] = self._is_one_pupils(inner, has_peers, has_company)
        pupils = sum(is_one_pupils[it.path] for it in folder.folders.values() if it.programs)
        are_mostly_pupils = pupils > max(1, personal / 2)
        for inner in folder.folders.values():
            if is_one_pupils[inner.path] or (are_mostly_pupils and _could_be_one_pupils(inner)):
                files = inner.all_files()
                yield Submission(_origin(inner.path), _signature(files) or _tidied(inner.name), files)
            else:
                yield from self._within(inner, personal > (inner.is_personal and bool(inner.programs)))

    def _is_one_pupils(self, folder: _Folder, has_peers: bool, has_company: bool) -> bool:
        """It has peers if other people's folders are beside it, and company if any other work is."""
        if not folder.programs:
            work = [file.kind for file in folder.all_files() if file.kind != "clutter"]
            is_known = _origin(folder.path) in self._earlier_origins
            is_placed = has_peers or is_known or (has_company and work == ["document"])
            return bool(work) and folder.is_personal and is_placed
        programs = [it for it in folder.programs if not names.is_draft(_stem(it))] or folder.programs
        stems = {_stem(file) for file in programs}
        personal_stems = set(filter(names.could_be_a_person, stems))
        inner_people = folder.personal_folders()
        if any(stem != names.without_copy_number(stem) for stem in stems):  # main(1).py is somebody else's
            return False
        if names.is_pack_folder(folder.name) and not personal_stems and not inner_people:
            return True
        if not _are_signed_alike(programs) or any(len(it.programs) < len(programs) for it in inner_people):
            return False
        is_a_series = all(map(names.is_numbered_task, stems)) and len(stems) == len(
            {it.place for it in programs}
        )
        if not folder.is_personal:
            return is_a_series and len(stems) > 1 and not any(it.programs for it in folder.folders.values())
        if _origin(folder.path) in self._earlier_origins:
            return True
        has_name_below = bool(personal_stems or inner_people)
        if names.mentions_a_class(folder.name) and has_name_below:
            return False
        if len({file.place for file in programs}) == 1:
            is_own_zip = folder.path.lower().endswith(".zip") and bool(_FULL_NAME.fullmatch(folder.name))
            is_set_name = not inner_people and self._are_used_elsewhere(stems)
            return has_company or is_own_zip or is_set_name or not has_name_below
        if has_peers and names.is_full_name(folder.name) and _could_be_one_pupils(folder):
            return True
        if not has_peers:
            return is_a_series and not inner_people
        are_all_signed = all(file.signed for file in programs)
        return len(personal_stems) <= 1 or are_all_signed or self._are_used_elsewhere(personal_stems)

    def _are_used_elsewhere(self, stems: Collection[str]) -> bool:
        return all(self._folders_by_stem[stem] > 1 for stem in stems)

    def _single_files(self, folder: _Folder, owner: str) -> Iterator[Submission]:
        """`owner` names the files whose own names say nothing, if the folder could be a person's."""
        stems_of_code = {_stem(file) for file in folder.files if file.is_code}
        has_one_program = len(folder.programs) == 1
        for file in folder.files:
            stem = _stem(file)
            is_personal = names.could_be_a_person(stem)
            is_helper = file.is_code and file.place in self._helpers
            if is_helper and (has_one_program or not is_personal or file.path.endswith((".h", ".hpp"))):
                yield Submission("", "", [replace(file, reason=_SHARED_MODULE)])
            elif file.reason == EMPTY_FOLDER and stems_of_code:  # here pupils have files, not folders
                yield Submission("", "", [file])
            elif (
                file.is_code
                or file.kind == "unreadable"
                or (file.kind == "document" and is_personal and stem not in stems_of_code)
                or (file.kind == "data" and stem not in stems_of_code and _has_title_and_full_name(stem))
            ):
                yield _single_file(file, owner)
            else:
                yield Submission("", "", [file])


def _could_be_one_pupils(folder: _Folder) -> bool:
    """Whether it is named like a person, and nothing in it points to a second."""
    stems = [_stem(file) for file in folder.programs]
    return (
        bool(stems)
        and folder.is_personal
        and not names.mentions_a_class(folder.name)
        and _are_signed_alike(folder.programs)
        and not any(it.name[:1].isupper() for it in folder.personal_folders()[1:])
        and len(set(stems)) == len({file.place for file in folder.programs})
        and all(stem == names.without_copy_number(stem) for stem in stems)
        and sum(it[0].isupper() and names.could_be_a_person(it) for it in stems) <= 1
    )


def _has_title_and_full_name(stem: str) -> bool:
    """As Google Classroom names a pupil's upload, even a photograph."""
    person, title = names.person_and_title(stem)
    return bool(title) and names.is_full_name(person)


def _single_file(file: File, owner: str) -> Submission:
    stem, origin = _stem(file), _origin(file.place)
    if names.could_be_a_person(stem):
        owner, title = names.person_and_title(names.without_copy_number(stem))
        if title:  # by which the pupil's other files import it
            folder, slash, _ = file.place.rpartition("/")
            file = replace(file, place=folder + slash + title + file.filename.removeprefix(stem))
    return Submission(origin, file.signed or _tidied(owner or stem), [file])


def _stem(file: File) -> str:
    return names.stem(file.filename)


def _origin(path: str) -> str:
    """The path without what makes a second download of a class's zip differ from the first."""
    outer, slash, rest = path.partition("/")
    return names.without_copy_number(names.folder_name(outer)) + slash + rest


def _signature(files: Sequence[File]) -> str:
    """The fullest name that is written in any of the files."""
    return max((file.signed for file in files), key=len, default="")


def _are_signed_alike(files: Sequence[File]) -> bool:
    fullest = _signature(files)
    return all(names.is_same_person(file.signed, fullest) for file in files if file.signed)


def _tidied(name: str) -> str:
    return tidy_name(name)[:MAX_NAME] or "No name"
