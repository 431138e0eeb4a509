import asyncio
import json
import random
from pathlib import Path

import pytest

from tests.mixes import random_move, random_rules
from tests.tables import ORDERED, buttons, dealt, press, tap, until
from tutor.rules import Rules, read_records
from tutor.widgets import play
from tutor.widgets.game.rules_links import query_for

SAMPLES = Path(__file__).parents[2] / "samples"


def saved(data):
    return json.dumps({"version": 1, "data": data})


def storage(deal=None, bots="steady"):
    stored = {"table": saved({"pace": "instant", "coach": "explain", "bots": bots})}
    return stored | ({"games": saved([{"seed": "1", "record": str(deal)}])} if deal else {})


@pytest.fixture
def sit(visit):
    async def sit_down(stored, search=""):
        page = play()
        visit(page, stored, search)
        await my_turn(page)
        return page

    return sit_down


async def my_turn(page):
    await until(lambda: page.game.match.deal.turn in (None, "S"))


async def move(page, spelling):
    tap(page.game.table, "move", spelling)
    await my_turn(page)


def test_every_step_is_saved_and_a_reload_deals_the_same_cards_next(sit):
    async def scenario():
        stored = storage()
        page = await sit(stored)
        while not page.game.match.deal.is_over:
            await move(page, page.game.match.deal.legal_moves()[-1])
            again = await sit(dict(stored))
            assert again.game.match.deals == page.game.match.deals
        for each in page, again:
            press(each.game.table, "next-deal")
        assert again.game.match.deal == page.game.match.deal

    asyncio.run(scenario())


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_can_be_played_to_its_end_and_is_then_recorded(sit, seed):
    async def scenario():
        rng = random.Random(seed)
        rules, stored = (
            random_rules(rng, target=3),
            storage(bots=rng.choice(["beginner", "steady"])),
        )
        page = await sit(stored, query_for(rules))
        table = page.game.table
        while not page.game.match.winner:
            assert "matches" not in stored
            if page.game.match.deal.is_over:
                press(table, "next-deal")
                await my_turn(page)
            else:
                await move(page, random_move(page.game.match.deal, rng))
        assert len(json.loads(stored["matches"])["data"]["matches"]) == 1
        assert buttons(table) == ["review", "again", "options"]
        press(table, "again")
        assert (page.game.match.rules, len(page.game.match.deals)) == (rules, 1)

    asyncio.run(scenario())


def test_undo_takes_back_my_move_and_stops_the_bots(sit):
    async def scenario():
        page = await sit(storage(dealt("pass")))
        assert "undo" not in buttons(page.game.table)
        tap(page.game.table, "move", "order")
        await asyncio.sleep(0)
        press(page.game.table, "undo")
        await until(lambda: len(asyncio.all_tasks()) == 1)
        assert page.game.match.deal == dealt("pass")

    asyncio.run(scenario())


def test_a_broken_rule_counts_against_its_skill_once(sit):
    async def scenario():
        stored = storage(dealt(f"{ORDERED}, AC"))
        page = await sit(stored)
        await move(page, "JH")
        await move(page, "AH")
        assert len(json.loads(stored["progress"])["data"]["skills"]["legal-cards"]) == 1

    asyncio.run(scenario())


def test_a_link_puts_the_game_in_hand_aside_and_loses_nothing(sit):
    async def scenario():
        deal = dealt(f"{ORDERED}, AC")
        stored = storage(deal)
        page = await sit(stored, "?game=ecarte&deck=30")
        assert "deck can't be “30”" in page.notices[0]
        assert (page.game.match.rules, page.browser.search) == (Rules.preset("ecarte"), "")
        press(page.game.table, "options")
        page.options.house.receive({"set": "game", "to": "euchre"})
        assert page.options.resume.description == "Carry on your saved game"
        page.options.resume.click()
        assert (page.game.match.deal, page.title) == (deal, "Euchre")

    asyncio.run(scenario())


def test_settings_are_remembered_and_leave_the_game_alone(sit):
    async def scenario():
        stored = storage(dealt("pass"))
        page = await sit(stored)
        press(page.game.table, "options")
        page.options.choosers["pace"].value = "slow"
        page.options.house.receive({"set": "joker", "to": "yes"})
        page.options.cancel.click()
        later = await sit(stored)
        assert (later.game.settings.pace, later.game.match.deal) == ("slow", dealt("pass"))

    asyncio.run(scenario())


def test_a_second_tab_follows_the_game_without_playing_the_bots_moves(sit):
    async def scenario():
        stored = storage(dealt("pass"))
        page = await sit(stored)
        for moves, shown in (ORDERED, "pass"), (f"{ORDERED}, AC", f"{ORDERED}, AC"):
            stored |= storage(dealt(moves))
            page.tab.notice()
            assert page.game.match.deal == dealt(shown)

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("games", "{", "damaged"),
        ("games", saved([{"seed": "1", "record": f"{dealt()}Moves: JH"}]), "damaged"),
        ("games", saved({}), "damaged"),
        ("games", '{"version": 2, "data": []}', "newer"),
        ("table", saved({"pace": -1, "coach": "quiet", "bots": "steady"}), "damaged"),
    ],
    ids=["cut short", "illegal move", "wrong shape", "newer", "unknown pace"],
)
def test_a_save_that_cannot_be_read_is_kept_aside(visit, key, text, cause):
    async def scenario():
        page = play()
        stored = visit(page, {key: text})
        assert stored[f"aside:{key}"] == text
        assert cause in page.notices[0]
        assert len(page.game.table.drawn["hand"]) == 5

    asyncio.run(scenario())


def test_games_and_settings_saved_by_version_1_open(sit):
    async def scenario():
        stored = {key: (SAMPLES / f"{key}-1.json").read_text("utf-8") for key in ("games", "table")}
        page = await sit(dict(stored))
        assert page.game.match.deal == dealt(f"{ORDERED}, AC", "target=7")
        assert (page.game.settings.pace, page.game.settings.bots) == ("fast", "beginner")
        other = await sit(stored, "?game=ecarte")
        assert [step.move for step in other.game.match.deal.history] == ["propose", "accept"]

    asyncio.run(scenario())


def test_new_game_asks_before_giving_up_the_game_in_hand(sit):
    async def scenario():
        stored = storage(dealt("pass"))
        page = await sit(stored)
        press(page.game.table, "options")
        page.options.restart.click()
        assert "Give it up" in page.options.question.text
        assert (await sit(dict(stored))).game.match.deal == dealt("pass")
        page.options.keep.click()
        assert (page.options.question.text, page.game.match.deal) == ("", dealt("pass"))
        page.options.restart.click()
        page.options.give_up.click()
        assert page.game.match.deal.history == ()

    asyncio.run(scenario())


def test_a_game_in_progress_downloads_whole_without_the_unseen_cards(sit, monkeypatch):
    async def scenario():
        page, files, shown = await sit(storage(dealt("pass"))), [], []
        while not page.game.match.deal.is_over:
            await move(page, page.game.match.deal.legal_moves()[0])
        press(page.game.table, "next-deal")
        press(page.game.table, "options")
        monkeypatch.setattr(page.browser, "download", lambda _name, data: files.append(data))
        monkeypatch.setattr(page, "show", shown.append)
        page.options.review.click()
        shown[0].stop()
        shown[0].summary.receive("download")
        finished, in_hand = page.game.match.deals
        assert [one.position for one in read_records(files[0])] == [finished, in_hand.view("S")]

    asyncio.run(scenario())
