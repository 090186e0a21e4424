#pragma once

#include "widgets/drawing/SceneLook.h"

#include <QWidget>

namespace netloupe {

/// The whole scene in a corner of its view, with a frame around what is in view. A long scene is squeezed
/// along the flow.
class Minimap : public QWidget {
    Q_OBJECT

public:
    /// `look` must outlive it.
    Minimap(const SceneLook& look, QWidget* view);

    /// Also after a change of the look. Null hides it.
    void setScene(const Scene* scene);
    /// Takes its place in the view, or hides while all of the scene is to be seen there.
    void setVisibleArea(const QRectF& area);
    /// Across the scene's flow: less in a narrow view, and 0 where there is no room for it.
    int breadth() const;

Q_SIGNALS:
    void chosen(QPointF scenePoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    const SceneLook& m_look;
    const Scene* m_scene = nullptr;
    QRectF m_area;
    QTransform m_toMap;
    QPixmap m_picture;
};

} // namespace netloupe
