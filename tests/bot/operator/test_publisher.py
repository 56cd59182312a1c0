from bot.operator.publisher import Burst


def test_a_burst_is_published_once_after_its_last_decision():
    burst = Burst(began=0)
    assert not any(burst.is_due(f"after {second}", second) for second in range(10))
    assert burst.is_due("after 9", 11)


def test_a_reviewer_who_never_pauses_is_published_all_the_same():
    burst = Burst(began=0)
    assert next(second for second in range(99) if burst.is_due(f"after {second}", second)) == 20
