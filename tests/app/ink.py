"""The words that a widget really paints, whatever its labels and accessible names claim."""

from PySide6.QtGui import QImage, QPaintDevice, QPaintEngine


class _Recorder(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.words = []

    def drawTextItem(self, point, item):
        painter = self.painter()
        if painter.pen().color().alpha() and painter.opacity():
            self.words.append(item.text())

    def type(self):
        return QPaintEngine.Type.User

    def begin(self, *_):
        return True

    end = begin

    def updateState(self, *_):
        pass

    drawPixmap = drawImage = drawPath = drawPolygon = drawRects = drawLines = drawEllipse = updateState


class _Paper(QPaintDevice):
    def __init__(self, size):
        super().__init__()
        self.recorder, self._like = _Recorder(), QImage(size, QImage.Format.Format_Mono)

    def paintEngine(self):
        return self.recorder

    def metric(self, metric):
        return self._like.metric(metric)


def squeezed(text):
    """Wrapping drops spaces, so words are compared without them."""
    return "".join(text.split())


def painted_words(widget):
    paper = _Paper(widget.size())
    widget.render(paper)
    return squeezed("".join(paper.recorder.words))
