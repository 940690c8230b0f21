"""Finding words that a scene would clip or pile on each other."""

from tutor.base.text import Lang
from tutor.drawing.lettering import wrapped
from tutor.drawing.outlines import extent
from tutor.engine.showing.scene import Scene

_SLACK = 3  # widths are estimates


def crowding(scene: Scene, lang: Lang) -> list[str]:
    scene = scene.flat
    boxes = [
        (words, extent(label, words))
        for label in scene.labels
        if (words := wrapped(label.text(lang), label.size, label.width, label.bold)).strip()
    ]
    faults = [
        f"{words!r} runs off the scene"
        for words, (left, top, right, bottom) in boxes
        if min(left, top, scene.width - right, scene.height - bottom) < -_SLACK
    ]
    for piece in scene.pieces:
        if piece.icon or (piece.text and piece.text(lang)):
            (x, y), half = piece.at, piece.radius * 0.8
            boxes.append(
                (
                    f"the piece {piece.icon or (piece.text and piece.text(lang))}",
                    (x - half, y - half, x + half, y + half),
                )
            )
    for at, (first, (left, top, right, bottom)) in enumerate(boxes, 1):
        for second, other in boxes[at:]:
            if other[0] < right and other[2] > left and other[1] < bottom and other[3] > top:  # most are far apart
                across, down = min(right, other[2]) - max(left, other[0]), min(bottom, other[3]) - max(top, other[1])
                if across > _SLACK and down > _SLACK:
                    faults.append(f"{first!r} overlaps {second!r}")
    return faults
