import json
import re
from contextlib import closing

import psutil
from playwright.sync_api import expect

from tests.driving import DESKTOP, PHONE, wait_for
from tests.leaks import leaks, picture_in, read_frame
from tutor.rooms.store import Store
from tutor.rules import Seat

MARKUP = "<img src=x>Bob"
TAPS = (
    '.et-table:not([aria-busy="true"]) '
    ':is([data-move][data-legal="true"], [data-action="next-deal"])'
)


def listen(page):
    messages = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda f: messages.append(f)))
    return messages


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def holds(page, cards):
    labels = page.locator(".tb-hand .tb-card").evaluate_all("all => all.map(c => c.ariaLabel)")
    return len(labels) == len(cards) and all(card.name in str(labels) for card in cards)


def play_until(pages, condition):
    def step():
        for page in pages:
            page.locator(TAPS).evaluate_all("taps => taps[0]?.click()")
        return condition()

    wait_for(step, "the game to get that far", seconds=300)


def test_two_visitors_finish_a_game_through_a_reload_and_see_only_their_own_cards(new_page, server):
    ann, bob = new_page(DESKTOP, reduced_motion="reduce"), new_page(PHONE, reduced_motion="reduce")
    frames = {Seat.SOUTH: listen(ann), Seat.WEST: listen(bob)}
    earlier = set(server.kernels())
    ann.open("friends.ipynb?target=3&stick-the-dealer=yes")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Instant")
    press(ann, "Open a room")
    link = ann.locator(".et-room-link").get_attribute("href")
    expect(ann.get_by_alt_text("QR code")).to_be_visible()
    expect(ann.get_by_text("Friends elsewhere can’t reach")).to_be_visible()

    bob.open(link)
    bob.get_by_label("Your name").fill(MARKUP)
    press(bob.locator(".et-chair-W"), "Sit")
    expect(ann.locator(".et-chair-W")).to_contain_text(MARKUP)
    press(ann, "Start")
    expect(ann.locator(".et-table")).to_contain_text(MARKUP)

    with closing(Store(server.data_dir)) as store:
        code = link.partition("room=")[2]

        def deal():
            return store.load(code).match.deal

        play_until([ann, bob], lambda: deal().played)
        bob.reload()
        bob.ready()
        wait_for(lambda: holds(bob, deal().hands[Seat.WEST]), "Bob's own cards to come back")
        play_until([ann, bob], lambda: deal().match_winners)
        room = store.load(code)
    for page in ann, bob:
        expect(page.locator('[data-action="review"]')).to_be_visible()
    for page in ann, bob:
        page.click('[data-action="rematch"]')
    expect(ann.locator('[data-action="review"]')).to_have_count(0)

    if psutil.LINUX:
        mapped = [m.path for k in set(server.kernels()) - earlier for m in k.memory_maps()]
        assert mapped and not any("numpy" in path for path in mapped), "the engine was loaded"

    deals = room.match.deals
    secrets = {
        seat: json.loads(page.evaluate("localStorage['euchre-tutor:seat']"))["data"]["secret"]
        for seat, page in zip(frames, (ann, bob), strict=True)
    }
    for seat, received in frames.items():
        messages = [read_frame(frame) for frame in received]
        assert leaks(messages, deals, seat) == []
        assert_that_a_leak_would_be_found(messages, deals, seat)
        everything = json.dumps(messages)
        assert [owner for owner, secret in secrets.items() if secret in everything] == [seat]
        assert not any(player.fingerprint in everything for player in room.players.values())
        assert not re.search(r"\b\d{34,}\b", everything), "a number as long as a seed"


def assert_that_a_leak_would_be_found(messages, deals, seat):
    """Slip in a card just after the deal, in each spelling. It is one that is played later."""
    card = [card for by, card in deals[0].plays if by != seat and card != deals[0].up][-1]
    at = 1 + next(number for number, message in enumerate(messages) if picture_in(message))
    for text in card, f"North holds the {card.short}.", f"the {card.name}":
        spoilt = [*messages[:at], {"data": {"state": {"value": text}}}, *messages[at:]]
        assert leaks(spoilt, deals, seat) == [(card, text)]


def test_a_waiting_page_whose_kernel_is_killed_gets_its_seat_back_by_itself(phone, server):
    earlier = set(server.kernels())
    phone.clock.install()
    phone.open("friends.ipynb?game=ecarte")
    press(phone, "Open a room")
    press(phone, "Start")
    expect(phone.locator(".tb-hand .tb-card")).to_have_count(5)
    cards = phone.locator(".tb-hand").aria_snapshot()
    (kernel,) = set(server.kernels()) - earlier
    kernel.kill()
    with phone.expect_navigation():
        phone.clock.run_for(18_000)
    phone.ready()
    expect(phone.locator(".tb-hand")).to_match_aria_snapshot(cards)
