#pragma once

#include "widgets/drawing/SceneLook.h"

#include <QWidget>

namespace netloupe {

/// The whole scene in a lane beside its view, with a frame around what is in view. A long scene is squeezed
/// along the flow.
class Minimap : public QWidget {
    Q_OBJECT

public:
    /// `look` must outlive it.
    Minimap(const SceneLook& look, QWidget* view);

    /// Also after a change of the look. Null hides it.
    void setScene(const Scene* scene);
    /// Takes its place beside the viewport, or hides while all of the scene is to be seen there.
    void setVisibleArea(const QRectF& area, const QRect& viewport);
    /// What the view is to keep free for it: less in a narrow view, and nothing where there is no room.
    QMargins lane() const;

Q_SIGNALS:
    void chosen(QPointF scenePoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    int breadth() const;

    const SceneLook& m_look;
    const Scene* m_scene = nullptr;
    QRectF m_area;
    QTransform m_toMap;
    QPixmap m_picture;
};

} // namespace netloupe
