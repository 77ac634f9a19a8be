import openpyxl
import pytest

from miner.errors import MinerError
from tabouid.building.titles_file import read_titles

TITLES = ["Cat", "Paris, Texas", "Alien: Covenant", "Café"]
LIST = "\n".join(TITLES)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", LIST.encode()),
        ("a.txt", LIST.replace("\n", " \r\n\r\n").encode("utf-8-sig")),
        ("a.txt", LIST.encode("utf-16")),
        ("a.txt", LIST.encode("cp1252")),
        ("a", f"# Year 5\nTitle\n-----\nAutumn term:\n{LIST}".encode()),
        ("a.txt", ("Title\tWeek\n" + "".join(f"{title}\t3\n" for title in TITLES)).encode()),
        ("a.csv", ("Syllabus;\n;\nWeek;Article\n" + "".join(f"3;{title}\n" for title in TITLES)).encode()),
        ("a.csv", "".join(f'"{title}",read:\n' for title in TITLES).encode()),
        ("a.csv", f"Titles\n{LIST}".encode()),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, progress, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_titles(tmp_path / name, progress) == TITLES


def test_a_workbook_gives_its_title_column(tmp_path, progress):
    book = openpyxl.Workbook()
    for row in [["Teacher", "Title"], *(["Ann", title] for title in TITLES)]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_titles(tmp_path / "a.xlsx", progress) == TITLES


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "no titles"), (bytes(range(256)), "not text"), (b"Cat\n" * 25_001, "over 25,000 titles")],
    ids=["empty", "binary", "long"],
)
def test_a_file_that_is_no_list_is_refused(tmp_path, progress, content, cause):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(MinerError, match=cause):
        read_titles(tmp_path / "a.txt", progress)
