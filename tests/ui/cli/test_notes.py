"""A folder of Markdown in and out, through the command line."""

import json

import pytest

from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.obsidian.importing import import_vault
from gorefest_desktop.obsidian.reading import Note, Vault, read_vault
from gorefest_desktop.obsidian.writing import write_vault
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.pictures import PictureFiles
from gorefest_ui.cli import main
from tests.support.notebook import Book, outlined, titled
from tests.support.pictures import picture

VAULT = {
    "Night.md": b"---\ntags: [x]\n---\n# Night  \n\t[[Scene 10]] no last newline",
    "Night/Scene 2.md": "\ufeffCafé\xa0“Ко”\r\n![[map.png|200]]\r\n".encode(),
    "Night/Scene 10.md": b"![](../art/map.png) <script>",
    "People/Night.md": b"",
    "People/Dr. No  (v1.2).md": b"old\rmac",
    "art/map.png": picture(),
    "People/map.png": picture("#00ff00"),
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def last(tmp_path):
    index = CampaignIndex(tmp_path / "data", find_game)
    return index.store(index.ids()[0]).load().state


@pytest.fixture
def run(capsys):
    def command(*words):
        code = main([*map(str, words)])
        said = capsys.readouterr()
        return code, said.out, said.err

    return command


def test_a_vault_goes_out_byte_for_byte_even_by_way_of_an_export(tmp_path, run):
    vault = write(tmp_path / "vault", VAULT | {".obsidian/app.json": b"{}", ".trash/Old.md": b"x"})
    assert run("import", vault, "--dry-run")[0] == 0 and not (tmp_path / "data").exists()
    code, out, err = run("import", vault, "--json")
    assert (code, err, json.loads(out)["pictures"]) == (0, "", 2)
    state = last(tmp_path)
    assert outlined(state) == ["Night", "  Scene 2", "  Scene 10", "People", "  Dr. No  (v1.2)", "  Night"]
    assert Names(state).picture("../art/map.png", titled(state, "Scene 10")) == "art/map.png"
    assert Names(state).picture("map.png", titled(state, "Dr. No  (v1.2)")) == "People/map.png"
    run("export", tmp_path / "all.gorefest")
    run("import", tmp_path / "all.gorefest", "--data-dir", tmp_path / "elsewhere")
    assert run("export", "--notes", tmp_path / "out", "--data-dir", tmp_path / "elsewhere")[0] == 0
    assert read(tmp_path / "out") == VAULT
    assert "not an empty folder" in run("export", "--notes", vault)[2]


def test_importing_again_takes_new_text_and_doubles_nothing(tmp_path, run):
    vault = write(tmp_path / "vault", VAULT)
    run("import", vault)
    write(vault, {"Night/Scene 2.md": b"Rewritten"})
    assert "0 new pages, 0 pictures and new text for Scene 2" in run("import", vault)[1]
    assert len(last(tmp_path).pages) == 6 and titled(last(tmp_path), "Scene 2").text == "Rewritten"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_page_as_windows_saves_it(tmp_path, run, encoding):
    run("import", write(tmp_path / "vault", {"A.md": "Café “noir”".encode(encoding)}))
    assert titled(last(tmp_path), "A").text == "Café “noir”"


def test_what_is_left_out_is_named(tmp_path, run):
    vault = write(tmp_path / "vault", {"A.md": b"a", "cut.png": picture()[:80], "rules.pdf": b"%PDF"})
    (vault / "B.md").symlink_to(write(tmp_path / "outside", {"B.md": b"private"}) / "B.md")
    code, _, err = run("import", vault)
    assert code == 0 and outlined(last(tmp_path)) == ["A"]
    assert all(each in err for each in ("cut.png is cut off", "rules.pdf", "B.md is left out"))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"A.md": b"a", "Big.md": b"x" * 1_000_001}, "Big.md is over the limit of 1 MB"),
        ({"A.md": b"a", "Zip.md": b"PK\x03\x04\x00\xff"}, "Zip.md is not plain text"),
        ({"A.txt": b"a"}, "no Markdown"),
    ],
)
def test_a_folder_that_cannot_come_in_whole_is_refused(tmp_path, run, files, cause):
    code, _, err = run("import", write(tmp_path / "vault", files))
    assert code and cause in err and not (tmp_path / "data" / "campaigns").exists()


def test_order_adventures_and_titles_that_no_file_can_have_come_back(tmp_path):
    book, other, files = Book(), Book(), PictureFiles(tmp_path / "pictures")
    night = book.do(adventures.add_adventure, "Night")
    for title in ("Zoo", "../Either/or", "Attic", "attic"):
        book.do(adventures.add_scene, night, title, f"About {title}")
    book.do(pages.add_page, "..")
    write_vault(book.state, files, tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    other.do(import_vault, read_vault(tmp_path / "out", files.add))
    assert outlined(other.state) == outlined(book.state)
    assert adventures.next_scene(other.state).text == "About Zoo"
    assert book.do(import_vault, read_vault(tmp_path / "out", files.add)) == ([], [], 0)


def test_an_outline_that_is_a_shortcut_to_outside_is_not_read(tmp_path):
    vault = write(tmp_path / "vault", {"A.md": b"a"})
    outside = write(tmp_path / "outside", {"o.json": b'[{"path": "A", "title": "Private"}]'})
    (vault / ".gorefest-outline.json").symlink_to(outside / "o.json")
    found = read_vault(vault, PictureFiles(tmp_path / "pictures").add)
    assert found.arrangement == [] and ".gorefest-outline.json is left out" in found.remarks[0]


def test_a_name_that_comes_back_with_its_accents_apart_is_the_same_page(tmp_path):
    book, files = Book(), PictureFiles(tmp_path / "pictures")
    book.do(pages.add_page, "Menu", "Old", book.do(pages.add_page, "Café"))
    vault = write(tmp_path / "vault", {"Cafe\u0301/Menu.md": b"New", "Cafe\u0301/Staff.md": b""})
    book.do(import_vault, read_vault(vault, files.add))
    assert (outlined(book.state), book.text("Menu")) == (["Café", "  Menu", "  Staff"], "New")


def test_pages_that_differ_only_in_case_are_not_doubled_by_a_second_import():
    book = Book()
    vault = Vault("Notes", {("Rico",): Note("a", False), ("rico",): Note("b", False)}, {}, [], [])
    book.do(import_vault, vault)
    assert book.do(import_vault, vault) == ([], [], 0)
