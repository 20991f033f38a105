"""The address that goes on the cards, and the cookie of a demo that is kept."""

import ifaddr
import pytest

from larp.rules.characters.cards import Card
from larp.web.address import Address, lan_address
from larp.web.app import create_app

WIFI, IDLE, BRIDGE = ("en0", "10.0.0.7"), ("en5", "169.254.3.9"), ("bridge100", "192.168.64.1")


@pytest.fixture
def plug_in(monkeypatch):
    def having(*adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return having


@pytest.fixture
def app(folder, table):
    """As if it listened on every adapter."""
    app = create_app(folder, table.engine, address=Address(folder, "0.0.0.0", 8000))
    app.config.update(TESTING=True, WTF_CSRF_ENABLED=False)
    return app


@pytest.mark.parametrize(
    "other",
    [
        IDLE,
        BRIDGE,
        ("lo", "127.0.0.1"),
        ("Ethernet 3", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.0.1"),
        ("vmnet8", "192.168.1.1"),
        ("lxdbr0", "10.0.0.1"),
    ],
)
def test_the_wifi_comes_before_idle_and_virtual_adapters(plug_in, other):
    plug_in(other, WIFI)
    assert lan_address() == "10.0.0.7"


@pytest.mark.parametrize(("only", "said"), [(IDLE, "joined a network"), (BRIDGE, "virtual machine")])
def test_the_desk_warns_of_an_unlikely_address(plug_in, desk, only, said):
    plug_in(only)
    assert said in desk.get("/desk/").text
    plug_in(only, WIFI)
    assert said not in desk.get("/desk/").text


def test_the_desk_chooses_an_address_which_holds_while_the_laptop_has_it(plug_in, desk, folder):
    address = Address(folder, "0.0.0.0", 8000)
    plug_in(("eth0", "192.168.1.4"), WIFI)
    assert "10.0.0.7, en0" in desk.get("/desk/").text
    assert desk.post("/desk/address", data={"ip": "10.9.9.9"}).status_code == 400
    assert address() == "http://192.168.1.4:8000"
    desk.post("/desk/address", data={"ip": "10.0.0.7"})
    assert address() == "http://10.0.0.7:8000"
    assert Address(folder, "127.0.0.1", 8000)() == "http://127.0.0.1:8000"
    plug_in(("eth0", "192.168.1.4"))
    assert address() == "http://192.168.1.4:8000"


@pytest.mark.parametrize("demo_first", [True, False])
def test_a_kept_demo_keeps_its_devices_with_the_flag_or_without(folder, table, demo_first):
    before, after = (create_app(folder, table.engine, demo=demo) for demo in (demo_first, not demo_first))
    after.config["WTF_CSRF_ENABLED"] = False
    phone = before.test_client()
    phone.get(table.game.get(Card, table.add("Ana")).link(""))
    phone.application = after
    assert phone.get("/me").status_code == 200
    phone.post("/sign-out", follow_redirects=True)
    assert phone.get("/me").status_code == 302
