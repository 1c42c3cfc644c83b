"""What the pocket edition says of itself, and what it says in the place of a laptop's wording."""

from kiosk.web.render.language import N_

# By the names that web/shell/shell.js and web/index.html use.
SHELL = {
    "fetching": N_("Fetching the game. After this, it needs no internet."),
    "starting": N_("Laying the tables…"),
    "too_old": N_(
        "This browser is too old for the pocket edition, which needs iOS 16.4 or Chrome 112. "
        "Update it, or run Mana-a-Mana on a laptop."
    ),
    "no_https": N_("The pocket edition needs an address that begins with https."),
    "no_offline": N_(
        "This browser will not keep the game for offline use. Leave private browsing or "
        "Lockdown Mode, allow this site to store data, then try again."
    ),
    "not_fetched": N_(
        "The game could not be fetched. Check the internet and the free space, then try again."
    ),
    "elsewhere": N_("Mana-a-Mana is open in another tab or window. Only one can hold the parties."),
    "held": N_("Another tab or window still holds the parties. Close it, then try again."),
    "too_new": N_(
        "These parties were saved by a newer Mana-a-Mana. Go online, and open this page again."
    ),
    "failed": N_("Mana-a-Mana has stopped. What was saved is still there."),
    "forgets": N_(
        "This browser keeps nothing, as in a private tab. Your party is gone when you close or "
        "reload this page."
    ),
    "may_forget": N_(
        "This browser may erase your parties. Add this page to your Home Screen before you begin, "
        "or save your party to a file."
    ),
    "again": N_("Try again"),
    "take_over": N_("Use it here"),
    "go_on": N_("Go on without saving"),
    "install": N_("Install"),
    "save": N_("Save to a file"),
    "close": N_("Close"),
    "back": N_("Host's page"),
}

# The build puts these into every catalogue, the English one too.
IN_PLACE_OF = {
    "Play on this laptop": N_("Play on this tablet"),
    "Watch on this laptop": N_("Watch on this tablet"),
    "Show its codes": N_("Open its table"),
    "Each player scans their own code. No phones? Pass one tablet round, or this laptop.": N_(
        "Pass the tablet round. It hides each player's cards from the next."
    ),
    "The laptop did not answer. Check the Wi-Fi, then try again.": N_(
        "No answer came. Try again, or reload the page."
    ),
    (
        "No answer came, so this may not have counted. It will not be sent by itself: check "
        "the Wi-Fi, then try again."
    ): N_("No answer came, so this may not have counted. Look whether it did, then try again."),
    "It brings a party from another laptop, with its guests, games and links.": N_(
        "It brings a party from a laptop or another tablet, with its guests and games."
    ),
    "Names and games stay on this laptop, in this folder:": N_(
        "Names and games stay in this browser. Clearing its website data erases them, so save"
        " a party that you want to keep."
    ),
    "Forget “%(name)s”? Its guests and games are erased from this laptop for good.": N_(
        "Forget “%(name)s”? Its guests and games are erased from this tablet for good."
    ),
    (
        "That tap did not count, but all before it is safe. Free some space on the laptop's "
        "disk, then tap again."
    ): N_(
        "That tap did not count, but all before it is safe. Free some space on this tablet, "
        "then tap again."
    ),
    "The laptop has crashed": N_("The tablet has switched off"),
    (
        "Start Mana-a-Mana again. Every saved tap is still there, and the screens come back "
        "by themselves. If they do not, scan the codes again."
    ): N_("Open Mana-a-Mana again. It needs no internet, and every saved tap is still there."),
    "Moving to a spare laptop": N_("Moving to a laptop or another tablet"),
    (
        "On the Parties page, save a party file. Open it on the spare laptop, and scan the "
        "codes there. Play goes on from when you saved."
    ): N_(
        "On the Parties page, save a party file, and open it over there. Play goes on from "
        "when you saved."
    ),
    "Tell them their character, and let a parent scan the code.": N_("Tell them their character."),
    "Collect the cones first. Every screen follows by itself, with no new scan.": N_(
        "Collect the cones first."
    ),
    "Codes hold this laptop’s address, so print them while it is on the party’s Wi-Fi.": N_(
        "Print these before you leave the printer."
    ),
    "This laptop’s charger, and a Wi-Fi. A travel router is best. It needs no internet.": N_(
        "This tablet, its charger, and a grown-up to tap. It needs no internet."
    ),
    "One for each family, for parents with no phone. Give them out at check-in.": N_(
        "One for each family. Give them out at check-in."
    ),
    "Start a roll call. Every door phone shows the same one.": N_("Start a roll call."),
    "Out of reach of the Wi-Fi, use the paper register.": N_(
        "Take the tablet with you: it needs no network."
    ),
    "Every kid, with alerts and contacts. Keep it at the door, in case the laptop dies.": N_(
        "Every kid, with alerts and contacts. Keep it at the door, in case the tablet dies."
    ),
    "The parent photographs the pass. At pick-up, scan it or type its code.": N_(
        "Give the parent the pass. At pick-up, type its code."
    ),
    "Kids arrive. Volunteers scan their code and try their job.": N_("Kids arrive."),
}
