"""The cast outlast their scenes as themselves, and a recap tells of the deaths that stand."""

from gorefest_desktop.campaign.sessions.chronicle import chronicle
from gorefest_desktop.campaign.sessions.running import recap_now
from gorefest_desktop.campaign.sessions.telling import markdown
from gorefest_desktop.structs import replace


def the_cast_are_themselves(played):
    before, after = played.before, played.after
    assert played.name == "cast.release" or before.cast.keys() <= after.cast.keys() <= after.members.keys()
    for troop in (each for encounter in after.prepared for each in encounter.troops if each.cast):
        person = after.members[troop.cast]
        assert [replace(each, id=person.id, group=person.group) for each in troop.members] == [person], troop.name


class TheRecapBuriesOnlyTheDead:
    def __init__(self):
        self.log = []

    def __call__(self, played):
        self.log += played.lines
        if any(change.path == "status" for event in played.events for change in event.changes):
            state = replace(played.after, log_length=len(self.log))
            recap = recap_now(played.game, state)
            story = chronicle(played.game, state, self.log, recap)
            markdown(state.name, recap, story)
            buried = {fall.victim.id for fall in story.falls if fall.dead}
            for key, person in state.members.items():
                assert key not in buried or person.status == "dead", f"{person.name} is buried alive"
                was = played.before.members.get(key)
                died = was and was.status != "dead" == person.status and played.game.real_id(person) == key
                if died and not played.row.everywhere:
                    assert key in buried, f"{person.name}’s death goes untold"
