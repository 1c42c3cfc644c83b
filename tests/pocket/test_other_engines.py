"""The pocket edition in Firefox, and in WebKitGTK, which is as near to an iPad as this gets."""

import subprocess
from pathlib import Path

from tests.engines.conftest import desktop, firefox  # noqa: F401

HOSTS_HANDS = """(async () => {
    const page = () => document.querySelector("iframe")?.contentDocument;
    const isLive = (shown) => shown?.readyState === "complete"
        && shown.documentElement.dataset.link === "saved";
    const until = async (find) => {
        for (; !find(); await new Promise((later) => setTimeout(later, 50))) {
            const choice = document.querySelector("#choice:not([hidden])");
            if (choice?.dataset.say === "go_on") choice.click();
            else if (choice) throw new Error(document.body.innerText);
        }
        return find();
    };
    const press = async (words) => (await until(() => isLive(page())
        && [...page().querySelectorAll("a, button")].find((each) => each.innerText.includes(words))
    )).click();
    %s
})().catch(String).then(%s);"""
SET_UP = """
    await until(() => isLive(page()));
    const list = new DataTransfer(), upload = page().querySelector("[type=file]");
    list.items.add(new File(["Name\\nAda\\nBen\\nChloé\\nDario"], "guests.csv"));
    upload.files = list.files;
    upload.dispatchEvent(new Event("change", { bubbles: true }));
    for (const words of ["all here", "Play!"]) {
        await press(words);
    }
    (await until(() => isLive(page()) && page().querySelector("[data-move=call]"))).click();
"""
CALLED = """
    return (await until(() => page()?.querySelector("[data-move=place]"))).dataset.command;"""


def test_webkit_reads_a_list_and_calls_a_card_and_again_offline(host, desktop, tmp_path):  # noqa: F811
    """Unlike Safari, it cannot write a private file from a worker. So it plays without saving."""
    script = HOSTS_HANDS % (
        SET_UP + CALLED,
        "(said) => webkit.messageHandlers.report.postMessage(said)",
    )
    program = ["/usr/bin/python3", Path(__file__).with_name("webkit_tablet.py")]
    for _visit in range(2):
        command = [*program, host.url, tmp_path, script]
        said = subprocess.check_output(command, env=desktop, text=True, timeout=120)
        assert '"type":"place"' in said
        host.stop()


def test_firefox_keeps_a_called_card_through_a_reload_offline(host, firefox):  # noqa: F811
    firefox.set_window_size(1024, 868)
    firefox.set_script_timeout(120)
    firefox.implicitly_wait(120)
    firefox.get(host.url)
    firefox.find_element("tag name", "iframe")
    called = firefox.execute_async_script(HOSTS_HANDS % (SET_UP + CALLED, "arguments[0]"))
    assert '"type":"place"' in called
    host.stop()
    firefox.get(host.url)  # a refresh by the driver would go past the service worker
    assert firefox.execute_async_script(HOSTS_HANDS % (CALLED, "arguments[0]")) == called
