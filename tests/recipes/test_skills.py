from codex_kitchen import paths
from codex_kitchen.recipes.reading.skill_files import find_skill, find_skills


def test_the_nearest_skill_wins(project, monkeypatch):
    monkeypatch.setattr(paths, "BUNDLED", project.root / "bundled")
    for folder in ("bundled/skills", "../home/.codex/skills", ".codex/skills", ".agents/skills"):
        file = project.skill("plan", folder).resolve()
        assert find_skill("plan", project.root).path == file
        assert find_skills(project.root)["plan"].root == file.parents[1]
    assert find_skill("absent", project.root) is None


def test_a_skill_is_named_by_its_front_matter_else_by_its_folder(project):
    project.write(".agents/skills/team/x/SKILL.md", b"\xef\xbb\xbf---\r\nname: 'given'\r\n---\r\n")
    project.write(".agents/skills/plain/SKILL.md", "name: not front matter")
    project.skill("hidden", ".agents/skills/.old")
    own = {n for n, s in find_skills(project.root).items() if s.path.is_relative_to(project.root)}
    assert own == {"given", "plain"}
