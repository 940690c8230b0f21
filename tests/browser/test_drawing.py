"""What the browser adds to a figure: drawing it in parts."""

PAINTED = "(shapes) => shapes.map((shape) => Number(shape.dataset.index))"


def test_a_changed_path_stays_under_the_pieces_and_numbers(visit):
    tutor = visit()
    tutor.tab("lab")
    tutor.set("lab:position", "rooftop")
    tutor.press("view:movement")
    for area in ("dock", "ramp", "boiler"):
        tutor.click(f"area:{area}")
        order = tutor.root.locator(".shapelayer path").evaluate_all(PAINTED)
        assert len(order) > 10 and order == sorted(order)
        tutor.press("choose:cancel")
