from tests.cast import STRIPES
from tests.sockets import connect


def test_a_round_is_pushed_from_first_ask_to_score(site):
    demo = site.demo(2)
    ada, teacher = demo["students"][0], demo["teacher"]
    with connect(site, ada, f"classes/{demo['class']}") as lobby:
        assert lobby.view()["activities"] == []
        made = site.call(teacher, f"classes/{demo['class']}/rounds", {"grid": STRIPES})
        assert lobby.view()["activities"][0]["id"] == made["id"]
    round = f"rounds/{made['id']}"
    with connect(site, ada, round) as playing, connect(site, teacher, round) as watching:
        assert playing.ask("ask", cells=["b1"])["view"]["sheet"]["revealed"][0] == ".B...."
        watching.view(lambda view: view["progress"][0]["asked"] == 1)
        playing.ask("hand-in", grid=STRIPES)
        watching.ask("close")
        pushed = playing.view(lambda view: view["status"] == "scored")
        assert pushed["score"] == 35
        assert pushed | {"par": 0, "version": 0} == site.call(ada, round) | {"par": 0, "version": 0}
