"""The frame that the pick-up, the roll call and the register share."""

from kiosk.web.render.parts import Part, Screen, part


def door_frame(
    title: str,
    content: Part,
    head: Part | None = None,
    *,
    styles: tuple[str, ...] = (),
    scripts: tuple[str, ...] = (),
) -> Screen:
    inside = part("door/in_order.html", content, called="content")
    body = part("door/frame.html", inside, head, title=title)
    return Screen(title, body, ("door/care.css", *styles), ("door/links.js", *scripts))
