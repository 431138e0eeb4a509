"""A second opinion on the coach's claims, from the whole deal and with none of its code."""

from itertools import combinations

from tutor.rules import Kind, Move

PARTNER_SUIT = {"C": "S", "S": "C", "D": "H", "H": "D"}


class Truth:
    def __init__(self, deal, evaluation=None):
        self.deal, self.rules, self.me, self.found = deal, deal.rules, deal.turn, evaluation
        self.trump = deal.trump or deal.up_suit
        self.hand = list(deal.hands[self.me])
        seats = list(self.rules.seats)
        at = seats.index(self.me)
        self.clockwise = seats[at + 1 :] + seats[:at]
        self.others = [seat for seat in self.clockwise if seat not in deal.sitting_out]
        self.foes = [seat for seat in self.clockwise[::2] if seat in self.others]
        self.partner = next((seat for seat in self.others if seat not in self.foes), None)
        self.waiting = self.others[: len(self.others) - len(deal.trick)]
        self.ranks = "A K Q J 10 9 8 7" if self.rules.ranking == "ace-high" else "K Q J A 10 9 8 7"
        self.ranks = self.ranks.split()

    def suit(self, card, trump=None):
        trump = trump or self.trump
        left_bower = self.rules.bowers and card == "J" + PARTNER_SUIT[trump]
        return trump if card == "JK" or left_bower else card[-1]

    def power(self, card, trump=None):
        trump = trump or self.trump
        tops = ["J" + PARTNER_SUIT[trump], "J" + trump] * self.rules.bowers + ["JK"]
        return 1 + tops.index(card) if card in tops else -self.ranks.index(card[:-1])

    def is_trump(self, card):
        return self.suit(card) == self.trump

    def over(self, card, other):
        return self.suit(card) == self.suit(other) and self.power(card) > self.power(other)

    def beats(self, card, best):
        return self.over(card, best) or (self.is_trump(card) and not self.is_trump(best))

    @property
    def winning(self):
        best = self.deal.trick[0]
        for play in self.deal.trick[1:]:
            best = play if self.beats(play.card, best.card) else best
        return best

    def takes_lead(self, card):
        return self.beats(card, self.winning.card)

    def held(self, seats, suit):
        return [c for seat in seats for c in self.deal.hands[seat] if self.suit(c) == suit]

    def fellows(self, card):
        return self.held([self.me], self.suit(card))

    def is_top(self, card):
        return not any(self.over(other, card) for other in self.held(self.others, self.suit(card)))

    def is_unseen(self, card):
        deal = self.deal
        gone = {c for step in deal.history for c in step.move.cards if step.seat == self.me}
        gone |= {play.card for play in deal.plays} | set(self.hand)
        return card not in gone and (card != deal.up or deal.picked_up)

    def always_wins(self, card):
        """Whether our side takes this trick with a card, whatever the others do."""

        def wins(deal):
            if len(deal.played) > len(self.deal.played):
                return deal.played[-1].winner not in self.foes
            return all(wins(deal.play(move)) for move in deal.legal_moves())

        return wins(self.deal.play(card) if card in self.hand else self.deal)

    def wins_match(self, ours, points):
        us, them = (self.deal.total[seat] for seat in (self.me, self.foes[0]))
        winner, loser = (us + points, them) if ours else (them + points, us)
        target = self.rules.target
        return winner >= (
            target if self.rules.ending == "at-once" else loser // target * target + target
        )

    def chance(self, move, aim):
        option = self.found.option(move)
        least = {"MAJORITY": 3, "SWEEP": 5, "A_TRICK": 1}.get(aim.name)
        return sum(option.tricks[least:]) if least else option.win_chance

    def expected(self, suit):
        holds = self.found.holds
        return sum(p for foe in self.foes for c, p in holds[foe].items() if self.suit(c) == suit)

    def gap(self, rival):
        option = self.found.option(rival)
        return self.found.best.win_chance - option.win_chance, option.win_gap_error


def near(a, b):
    return abs(a - b) < 1e-6


def holding(t, claim):
    takes = t.rules.pickup and t.deal.phase == "round-one" and t.me == t.deal.dealer
    hand = t.hand + [t.deal.up] * (takes and claim.suit == t.deal.up_suit)
    deck = [card for card in t.rules.cards if t.suit(card, claim.suit) == claim.suit]
    deck.sort(key=lambda card: -t.power(card, claim.suit))
    ranks = t.ranks[: 1 if t.rules.players == 4 else 2]
    return (
        list(claim.trumps) == [card for card in deck if card in hand]
        and list(claim.high) == [card for card in deck[:3] if card in hand]
        and set(claim.sides) == {card for card in hand if card not in deck and card[:-1] in ranks}
    )


def outranked(t, claim):
    really = {c for c in t.held(claim.seats, t.suit(claim.card)) if t.over(c, claim.card)}
    possible = all(t.over(c, claim.card) and t.is_unseen(c) for c in claim.by)
    return claim.by and possible and really <= set(claim.by) and set(claim.seats) <= set(t.foes)


def under(t, claim):
    really = {c for c in t.held(t.foes, t.suit(claim.card)) if t.over(claim.card, c)}
    possible = all(t.over(claim.card, c) and t.is_unseen(c) for c in claim.cards)
    return possible and really <= set(claim.cards)


def out(t, claim):
    possible = all(t.suit(card) == claim.suit and t.is_unseen(card) for card in claim.cards)
    return possible and set(t.held(t.others, claim.suit)) <= set(claim.cards)


def guards(t, claim):
    higher = {c for c in t.held(t.foes, t.suit(claim.high)) if t.over(c, claim.high)}
    pair = set(t.fellows(claim.low)) == {claim.low, claim.high} and t.over(claim.high, claim.low)
    return pair and higher <= {claim.over} and t.is_unseen(claim.over)


def equal(t, claim):
    live = [card for seat in t.others for card in t.deal.hands[seat]]
    live += [t.winning.card] if t.deal.trick else []
    return all(
        t.suit(a) == t.suit(b) and all(t.over(c, a) == t.over(c, b) for c in live)
        for a, b in combinations(claim.moves, 2)
    )


def lone_pay(t, claim):
    r = t.rules
    if t.deal.phase == "defence":
        together, alone = max(r.points_majority, r.points_euchre), r.points_lone_defence
    else:
        together, alone = max(r.points_majority, r.points_sweep), r.points_lone_sweep
    return (claim.alone, claim.together) == (max(alone, together), together)


def vulnerable(t, claim):
    playing = t.deal.play(Move.of(Kind.STAND if t.deal.phase == "proposal" else Kind.REFUSE))
    usual, raised = (deal.award_if(t.foes[0], 3).points for deal in (t.deal, playing))
    return playing.vulnerable == t.me and (claim.points, claim.usual) == (raised, usual)


def tricks(t, claim):
    theirs = sum(trick.winner in t.foes for trick in t.deal.played)
    return (claim.ours, claim.theirs) == (len(t.deal.played) - theirs, theirs)


def up_card_goes(t, claim):
    return (
        t.rules.pickup
        and t.deal.phase == "round-one"
        and (claim.seat, claim.card) == (t.deal.dealer, t.deal.up)
    )


def turned_down(t, claim):
    passed = t.deal.history[t.rules.players - 1]
    return (passed.seat, passed.move, claim.suit) == (claim.dealer, "pass", t.deal.up_suit)


def contrast(t, claim):
    ours, theirs = (t.chance(move, claim.aim) for move in (claim.move, claim.rival))
    return near(ours, claim.chance) and near(theirs, claim.rival_chance) and ours > theirs


def they_name(t, claim):
    passed = t.found.option("pass")
    return near(claim.chance, sum(passed.tricks) - passed.makers)


CLAIMS = {
    "Winning": lambda t, c: (c.seat, c.card) == t.winning,
    "Waiting": lambda t, c: list(c.seats) == t.waiting,
    "Beats": lambda t, c: c.card in t.hand and t.takes_lead(c.card),
    "FallsShort": lambda t, c: not any(map(t.takes_lead, c.cards)),
    "Takes": lambda t, c: t.always_wins(c.card),
    "Top": lambda t, c: c.card in t.hand and t.is_top(c.card),
    "Outranked": outranked,
    "Between": lambda t, c: (
        c.cards and all(t.over(c.high, x) and t.over(x, c.low) and t.is_unseen(x) for x in c.cards)
    ),
    "Under": under,
    "Changed": lambda t, c: (
        [len(s.drawn) for s in t.deal.history if s.seat == c.seat and s.phase == "exchange"][-1]
        == c.count
    ),
    "Out": out,
    "MoreOut": lambda t, c: (
        out(t, c.more) and out(t, c.fewer) and len(c.more.cards) > len(c.fewer.cards)
    ),
    "Void": lambda t, c: not t.held([c.seat], c.suit),
    "TheyLack": lambda t, c: not t.held(t.foes, c.suit),
    "Length": lambda t, c: len(t.held([t.me], c.suit)) == c.count,
    "Only": lambda t, c: t.fellows(c.card) == [c.card],
    "IsTrump": lambda t, c: t.is_trump(c.card),
    "Guards": guards,
    "Maker": lambda t, c: t.deal.maker == c.seat and (not c.alone or t.deal.loner == c.seat),
    "Tricks": tricks,
    "Holding": holding,
    "UpCardGoes": up_card_goes,
    "TurnedDown": turned_down,
    "BiddingPlace": lambda t, c: len(t.deal.history) % t.rules.players == c.place,
    "Weak": lambda t, c: all(
        card in t.hand
        and not t.is_trump(card)
        and any(t.over(other, card) and t.is_unseen(other) for other in t.rules.cards)
        for card in c.cards
    ),
    "HoldsKing": lambda t, c: t.rules.king and "K" + t.trump in t.hand,
    "Vulnerable": vulnerable,
    "LonePay": lone_pay,
    "Score": lambda t, c: (c.ours, c.theirs) == (t.deal.total[t.me], t.deal.total[t.foes[0]]),
    "WouldWin": lambda t, c: t.wins_match(c.ours, c.points),
    "Chance": lambda t, c: near(t.chance(c.move, c.aim), c.chance),
    "Contrast": contrast,
    "Gap": lambda t, c: (
        near(t.found.option(c.move).points - t.found.option(c.rival).points, c.points)
        and c.points > 0
    ),
    "TheyName": they_name,
    "WeName": lambda t, c: near(t.found.option("pass").makers, c.chance),
    "Euchres": lambda t, c: near(t.found.option("pass").euchres, c.chance),
    "Likelier": lambda t, c: t.expected(c.suit) > t.expected(c.other),
    "Close": lambda t, c: t.gap(c.rival)[0] <= t.gap(c.rival)[1] + 1e-9,
    "Tied": lambda t, c: near(sum(t.gap(c.rival)), 0),
    "Equal": equal,
}
"""For each kind of claim, whether one is true."""
