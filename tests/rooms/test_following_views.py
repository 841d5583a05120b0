"""Views that are carried over from an earlier room are the ones that would be built afresh."""

import json
from itertools import pairwise

from msgspec.json import encode

from fourleaf.rooms.record.legends import NO_RECORD
from fourleaf.rooms.views.encoded import Views
from fourleaf.rooms.views.public import public_view
from tests.rooms.test_random_evenings import evenings

NOBODY = frozenset()


def test_followed_views_are_the_same_bytes_as_new_ones():
    followed = 0
    for evening in evenings():
        for (before, *_), (after, *_) in pairwise(evening):
            views, now = Views(before, NOBODY, before.updated), after.updated + 1
            for key in before.members.tokens:
                views.whole(key)
            assert not views.follow(after, frozenset({0}), now)
            if views.follow(after, NOBODY, now):
                followed += 1
                for key in (None, *after.members.tokens):
                    assert views.whole(key) == Views(after, NOBODY, now).whole(key)
                public = json.loads(encode(public_view(after, NOBODY, now, NO_RECORD)))
                assert json.loads(views.whole(None)) == {"you": None, "can": [], **public}
    assert followed > 300
