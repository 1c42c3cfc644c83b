from playwright.sync_api import expect


def test_leaving_all_tables_takes_the_pin_even_after_the_tablet_was_switched_off(tablet):
    party = tablet.open().api.party()
    party.change(party.ids()[0], details={"alert": "Peanuts"})
    party.game()
    tablet.visit("laptop")
    tablet.page.get_by_label("4 to 8 digits").fill("2468")
    tablet.page.get_by_role("button", name="Keep this PIN").click()
    expect(tablet.page.locator("html")).to_have_attribute("data-link", "saved")

    tablet.kill()
    tablet.switch_on().open()
    tablet.visit("guests")
    expect(tablet.page.get_by_role("heading", name="For the host only")).to_be_visible()
    tablet.page.get_by_text("Forgot it?").click()
    tablet.page.get_by_role("button", name="Start the wait").click()
    expect(tablet.page.get_by_text("Leave the game alone until")).to_be_visible()
    tablet.page.get_by_label("The host's PIN").fill("2468")
    tablet.page.get_by_role("button", name="Unlock", exact=True).click()
    expect(tablet.page.get_by_text("Ada").first).to_be_visible()
