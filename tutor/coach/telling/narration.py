"""What just happened, what is being asked, and the words on the buttons."""

from __future__ import annotations

from tutor.coach.telling.cards import card_label
from tutor.coach.telling.scores import explain_king
from tutor.coach.telling.voice import Voice
from tutor.english import capital, listed, spelt, the_cards
from tutor.rules import JOKER, Kind, Move, Phase, Position, Step, View
from tutor.rules.play.flow import risks_vulnerability
from tutor.rules.play.verifier import discard_limits, is_stuck


def move_label(position: Position, move: Move, spoken: bool = False) -> str:
    """A move as a button names it: "Order it up", "Hearts alone", "J♦". `spoken` spells it out."""
    names = [card_label(position, card) if spoken else card.short for card in move.cards]
    match move.kind:
        case Kind.PLAY:
            return names[0]
        case Kind.DISCARD if move.size == 0:
            return "Keep all five"
        case Kind.DISCARD:
            return f"Discard {listed(names) or spelt(move.unseen, 'card')}"
        case Kind.ORDER:
            dealing = position.turn is position.dealer and position.rules.pickup
            verb = "Pick" if dealing else "Order"
            return f"{verb} up alone" if move.alone else f"{verb} it up"
        case Kind.CALL if move.suit:
            return f"{move.suit.word.title()} alone" if move.alone else f"Call {move.suit.word}"
    return capital(move)


def prompt(view: View) -> str:
    """What the seat on turn has to decide, in a sentence or two."""
    if view.turn is None:
        return "The deal is over."
    if view.turn is not view.seat:
        return f"{capital(Voice.of(view).whose(view.turn))} turn."
    other = view.rules.left_of(view.seat).word
    match view.phase:
        case Phase.ROUND_ONE:
            return _round_one(view)
        case Phase.ROUND_TWO:
            down = f"{view.up_suit.word.title()} were turned down."
            if is_stuck(view.rules, view.phase, view.seat is view.dealer):
                return f"{down} You are the dealer, so you must name another suit."
            return f"{down} Name another suit as trump, or pass."
        case Phase.PICKUP:
            return f"You picked up the {view.up.short}. Discard one card to get back to five."
        case Phase.DEFENCE:
            return "Defend alone, without your partner, or pass?"
        case Phase.PROPOSAL:
            risk = " Standing makes you vulnerable." if risks_vulnerability(view) else ""
            return f"Propose new cards, or stand?{risk}"
        case Phase.REPLY:
            risk = " Refusing makes you vulnerable." if risks_vulnerability(view) else ""
            return f"Accept {other}'s proposal, or refuse?{risk}"
        case Phase.EXCHANGE:
            least, most = discard_limits(view)
            keep = "" if least else ", or keep all five"
            limit = "one card" if most == 1 else f"up to {spelt(most, 'card')}"
            return f"Choose {limit} to throw{keep}. You draw as many as you throw."
    if not view.trick:
        return "Your lead. Play any card."
    return _to_follow(view)


def _round_one(view: View) -> str:
    suit, voice = view.up_suit.word, Voice.of(view)
    up = f"The joker is up, and stands for {suit}. " if view.up is JOKER else ""
    taker = f" {capital(voice.who(view.dealer))} would pick up the {view.up.short}."
    return f"{up}Do you want {suit} as trump?{taker if view.rules.pickup else ''}"


def _to_follow(view: View) -> str:
    lead = view.trick[0].card
    suit = view.order.suit_of(lead)
    if lead.suit is suit:
        return f"Your turn. {suit.word.title()} were led."
    what = "a trump" if lead is JOKER else "the left bower"
    return f"Your turn. The {lead.short} is {what}, so {suit.word} were led."


def narrate(view: View) -> str:
    """The last move and what it brought about; before any move, the deal itself."""
    voice = Voice.of(view)
    if view.history:
        said = _step(view, voice, view.history[-1])
    else:
        fixed = f", so {view.trump.word} are trump" if view.trump else ""
        said = (
            f"{capital(voice.does(view.dealer, 'deal'))}. The {view.up.short} is turned up{fixed}."
        )
    return f"{said} {explain_king(view)}" if _king_just_scored(view) else said


def _king_just_scored(view: View) -> bool:
    if view.king_shown:
        return not view.plays
    named = not view.history or view.history[-1].move.kind is Kind.ORDER
    return view.king is not None and named


def _step(view: View, voice: Voice, step: Step) -> str:
    seat, move = step.seat, step.move

    def says(verb: str) -> str:
        return capital(voice.does(seat, verb))

    vulnerable = f", and {'are' if seat is view.seat else 'is'} now vulnerable"
    risk = vulnerable if view.vulnerable is seat else ""
    match move.kind:
        case Kind.PLAY:
            led = (view.trick or view.played[-1].plays)[0].seat is seat
            return f"{says('lead' if led else 'play')} the {move.card.short}."
        case Kind.PASS if step.phase is Phase.ROUND_ONE and seat is view.dealer:
            return f"{says('turn')} down the {view.up.short}."
        case Kind.ORDER | Kind.CALL:
            return _bid(view, voice, step)
        case Kind.DEFEND:
            return f"{says('defend')} alone."
        case Kind.PROPOSE:
            return f"{says('propose')} an exchange."
        case Kind.DISCARD if step.phase is Phase.PICKUP:
            return f"{says('discard')} {the_cards(move.cards) if move.cards else 'a card'}."
        case Kind.DISCARD:
            empty = "" if view.stock_size else " The stock is empty, so play starts."
            if step.drawn:
                return (
                    f"You throw {the_cards(move.cards)}, and draw {the_cards(step.drawn)}.{empty}"
                )
            if move.size:
                return f"{says('exchange')} {spelt(move.size, 'card')}.{empty}"
            return f"{says('keep')} all five cards."
    return f"{says(move)}{risk}."


def _bid(view: View, voice: Voice, step: Step) -> str:
    seat, suit = step.seat, view.order.trump.word
    if step.move.kind is Kind.CALL:
        named = f"{voice.does(seat, 'call')} {suit} as trump"
    else:
        verb = "pick" if seat is view.dealer and view.picked_up else "order"
        named = f"{voice.does(seat, verb)} up the {view.up.short}, so {suit} are trump"
    if not step.move.alone:
        return f"{capital(named)}."
    partner = view.rules.partner(seat) or seat
    alone = f"{voice.does(seat, 'go')} alone, so {voice.does(partner, 'sit')} out"
    return f"{capital(named)}. {capital(alone)}."
