import json
import os
import re
import time

import pytest
import redis

from larp.store.backups import Occasion
from larp.store.restoring import checked, restore
from tests.safety.devices import SignedOut, eventually, phone, tablet
from tests.safety.kills import dying_in
from tests.safety.troupe import Troupe
from tests.server import free_port

DROP_CONNECTIONS = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = %s"


@pytest.fixture
def ana(table):
    table.now = time.time()
    return table.add("Ana")


@pytest.fixture
def tablets(table, ana):
    return tablet(table, "Olga", "organiser", topics=["cast"]), tablet(table, "Niko", topics=["cast"])


def sees(device, character, **expected):
    device.until(lambda: device.views["cast"][character].items() >= expected.items())


def test_of_two_workers_racing_for_the_last_blood_one_gets_it_and_both_see(gunicorn, folder, ana, tablets):
    server = gunicorn(folder)
    server.connect_apart(*tablets)
    spend = {"do": "spend", "by": ana, "blood": 1}
    for race in range(30):
        assert tablets[race % 2].do("adjust", character=ana, blood=1, reason="Again")["ok"]
        for device in tablets:
            sees(device, ana, blood=1)
        asked = [device.ask(json.dumps(["command", spend])) for device in tablets]
        answers = [device.answer_to(number) for device, number in zip(tablets, asked, strict=True)]
        assert sorted(answer["code"] for answer in answers) == ["", "not_enough_blood"]
        for device in tablets:
            sees(device, ana, blood=0)
    assert "Traceback" not in server.output, server.output


def test_news_goes_by_redis(gunicorn, folder, ana, tablets):
    gunicorn(folder).connect_apart(*tablets)
    with redis.Redis.from_url(os.environ["LARP_TEST_REDIS"]) as client, client.pubsub() as listening:
        channel = f"larp:{folder.url.database}"
        eventually(lambda: client.pubsub_numsub(channel)[0][1] == 2)
        listening.subscribe(channel)
        assert listening.get_message(timeout=30)["type"] == "subscribe"
        revision = tablets[0].do("spend", by=ana, blood=1)["revision"]
        assert listening.get_message(timeout=30)["data"].endswith(f" {revision}".encode())
        sees(tablets[1], ana, blood=9)


def test_play_goes_on_with_redis_away(gunicorn, folder, ana, tablets):
    gunicorn(folder, redis_url=f"redis://127.0.0.1:{free_port()}").connect_apart(*tablets)
    assert tablets[0].do("spend", by=ana, blood=1)["ok"]
    sees(tablets[1], ana, blood=9)


def test_play_goes_on_after_the_database_drops_its_connections(gunicorn, folder, postgres, ana, tablets):
    gunicorn(folder).connect_apart(*tablets)
    with postgres.connect() as connection:
        assert connection.exec_driver_sql(DROP_CONNECTIONS, (folder.url.database,)).all()
    assert tablets[0].do("spend", by=ana, blood=1)["ok"]
    sees(tablets[1], ana, blood=9)


def test_a_reissued_card_stops_on_the_other_worker(gunicorn, folder, table, ana, tablets):
    olga, lost = tablets[0], phone(table, ana)
    gunicorn(folder).connect_apart(olga, lost)
    assert olga.do("reissue_card", character=ana)["ok"]
    lost.until(lambda: "signed_out" in lost.events)
    with pytest.raises(SignedOut):
        lost.connect()


def test_a_clock_rings_once_and_every_worker_shows_it(gunicorn, folder, table, tablets):
    gunicorn(folder).connect_apart(*tablets)
    table.now = time.time()
    mortal = dying_in(table, seconds=1)
    for device in tablets:
        device.until(lambda device=device: device.views["cast"].get(mortal, {}).get("state") == "dead")
    assert [entry.command for entry in table.store.entries()].count("ring_clock") == 1


def test_killing_a_worker_in_mid_play_loses_nothing(gunicorn, folder, table):
    troupe = Troupe(table)
    server = gunicorn(folder)
    server.connect_apart(*troupe.tablets[:2])
    doomed = server.worker_of(troupe.tablets[0])
    with troupe.playing(server.port):
        eventually(lambda: len(troupe.acknowledged) > 100)
        doomed.kill()
        eventually(lambda: len(troupe.acknowledged) > 300)
    troupe.audit()
    assert troupe.resent


def test_a_restore_reaches_running_workers(gunicorn, folder, ana, tablets):
    file = folder.backups.make(Occasion.ASKED).file
    gunicorn(folder).connect_apart(*tablets)
    assert tablets[0].do("spend", by=ana, blood=4)["ok"]
    with checked(file) as backup:
        restore(folder, backup)
    for device in tablets:
        device.until(lambda device=device: "restored" in device.events)
        assert device.connect().views["cast"][ana]["blood"] == 10


def test_workers_set_up_an_empty_database_together_behind_a_tls_proxy(gunicorn, new_folder):
    server = gunicorn(new_folder(), behind_proxy="true", base_url="https://larp.test")
    (path,) = set(re.findall(r"Set up \(works once\): https://larp\.test(\S+)", server.output))
    proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "larp.test", "Connection": "close"}

    def send(method, path, cookie="", **options):
        headers = proxied | {"Cookie": cookie.partition(";")[0], "Referer": "https://larp.test/"}
        return server.http.request(
            method, server.url + path, headers=headers, allow_redirects=False, **options
        )

    page = send("GET", path)
    form = {
        "name": "Olga",
        "password": "long enough",
        "csrf_token": re.search(r'csrf_token" value="(.+?)"', page.text)[1],
    }
    cookie = send("POST", path, page.headers["Set-Cookie"], data=form).headers["Set-Cookie"]
    assert "Secure" in cookie
    assert {send("GET", "/desk/", cookie).status_code for _ in range(20)} == {200}
    assert "/join/..." in server.output
    assert server.output.count(path) == 2


def test_closing_a_night_makes_one_backup_between_the_workers(gunicorn, folder, ana, tablets):
    server = gunicorn(folder)
    server.connect_apart(*tablets)
    closed = tablets[0].do("close_night")
    eventually(lambda: folder.backups.newest and folder.backups.newest.label.revision == closed["revision"])
    assert [backup.occasion for backup in folder.backups.kept].count(Occasion.CLOSE) == 1
    assert "Traceback" not in server.output, server.output


def test_commands_are_refused_while_the_database_is_away(gunicorn, folder, postgres, ana, tablets):
    name, olga = folder.url.database, tablets[0].connect(gunicorn(folder, workers=1).port)
    with postgres.connect() as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        connection.exec_driver_sql(DROP_CONNECTIONS, (name,))
        assert olga.do("spend", by=ana, blood=1)["code"] == "not_stored"
        assert olga.trouble
        connection.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert olga.do("spend", by=ana, blood=1)["ok"]
    assert (olga.views["cast"][ana]["blood"], olga.trouble) == (9, "")
