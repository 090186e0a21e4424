#include "widgets/graph/Minimap.h"

#include "model/core/Text.h"
#include "widgets/drawing/ScenePainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace netloupe {

Minimap::Minimap(const SceneLook& look, QWidget* view) : QWidget(view), m_look(look)
{
    setAccessibleName(Tr::tr("Minimap"));
    setCursor(Qt::ArrowCursor);
    hide();
}

void Minimap::setScene(const Scene* scene)
{
    m_scene = scene;
    m_picture = {};
}

int Minimap::breadth() const
{
    if (!m_scene)
        return 0;
    const int room = m_scene->isHorizontal ? parentWidget()->height() : parentWidget()->width();
    return room < 400 ? 0 : room < 760 ? 40 : 76;
}

QMargins Minimap::lane() const
{
    const int size = breadth() == 0 ? 0 : breadth() + 4;
    return m_scene && m_scene->isHorizontal ? QMargins(0, 0, 0, size) : QMargins(0, 0, size, 0);
}

void Minimap::setVisibleArea(const QRectF& area, const QRect& viewport)
{
    constexpr int margin = 8;
    constexpr double padding = 6;
    m_area = area;
    const QSize view = viewport.size();
    const int breadth = this->breadth();
    if (breadth == 0 || area.adjusted(-2, -2, 2, 2).contains(m_scene->bounds) || m_scene->boxRects.empty())
        return hide();
    // Worked out for a scene that flows down.
    const auto turned = [&](QSizeF size) { return m_scene->isHorizontal ? size.transposed() : size; };
    const QSizeF whole = turned(m_scene->bounds.size());
    const double across = std::min((breadth - 2 * padding) / whole.width(), 0.14);
    const double along =
        std::min((turned(view).height() - 2 * margin - 2 * padding) / whole.height(), across);
    const QSize size = turned({double(breadth), whole.height() * along + 2 * padding}).toSize();
    const QSizeF scale = turned({across, along});
    const QPointF centre = m_scene->bounds.center();
    m_toMap = QTransform::fromTranslate(size.width() / 2.0, size.height() / 2.0)
                  .scale(scale.width(), scale.height())
                  .translate(-centre.x(), -centre.y());
    if (size != this->size())
        m_picture = {};
    setGeometry(
        {m_scene->isHorizontal ? QPoint(margin, view.height() + 4) : QPoint(view.width() + 4, margin), size});
    show();
    update();
}

void Minimap::paintEvent(QPaintEvent*)
{
    const Theme& colours = m_look.colours;
    if (m_picture.isNull()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours.line);
        painter.setBrush(colours.base);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.setTransform(m_toMap);
        paintOutline(painter, *m_scene, m_scene->bounds, m_look);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    QRect frame = m_toMap.mapRect(m_area).toRect();
    const QPoint centre = frame.center();
    frame.setSize(frame.size().expandedTo({5, 5}));
    frame.moveCenter(centre);
    QColor tint = colours.accent;
    tint.setAlpha(36);
    painter.setPen(colours.accent);
    painter.setBrush(tint);
    painter.drawRect(frame & rect().adjusted(1, 1, -2, -2));
    painter.setTransform(m_toMap);
    paintSelectionMark(painter, *m_scene, m_look);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT chosen(m_toMap.inverted().map(event->position()));
}

} // namespace netloupe
