"""Setting up rooms and playing in them."""

from tutor.engine import Bot
from tutor.rooms.room import Settings
from tutor.rooms.session import Session
from tutor.rules import Rules, Seat

ANN, BOB, CAT = "a" * 64, "b" * 64, "c" * 64
EUCHRE = Rules.preset("euchre", target=2, stick_the_dealer=True)


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def lobby(store, rules=EUCHRE, **settings):
    """Ann, who is the host and sits South, and Bob, who sits on her left."""
    code = store.open_room(Settings(rules, **settings), ANN, "Ann").code
    ann, bob = Session(store, code, ANN), Session(store, code, BOB)
    bob.sit(rules.left_of(Seat.SOUTH), "Bob")
    ann.refresh()
    return ann, bob


def started(store, rules=EUCHRE, **settings):
    """The same, with Ann to move."""
    ann, bob = lobby(store, rules, **settings)
    ann.start()
    bob.refresh()
    return ann, bob


def next_move(store, code):
    """Make a sound move for whoever is on turn."""

    def move(room, now):
        seat = room.match.deal.turn
        choice = Bot("steady").choose(room.match.deal.view(seat))
        if room.bot_on_turn:
            return room.play_for_bot(choice, room.moment, now)
        return room.play(seat, choice, room.moment, now)

    return store.change(code, move)


def finish_deal(store, *sessions):
    while not next_move(store, sessions[0].room.code).match.deal.is_over:
        pass
    for session in sessions:
        session.refresh()


def finish_game(store, *sessions):
    finish_deal(store, *sessions)
    while not sessions[0].room.match.winner:
        for session in sessions:
            session.ready(session.room.moment)
        finish_deal(store, *sessions)
