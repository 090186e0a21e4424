#pragma once

#include "widgets/drawing/ScopeGutter.h"

#include <QAbstractScrollArea>

namespace netloupe {

class Minimap;

/// Shows a scene, with pan, zoom and picking. It reports clicks and selects nothing by itself.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The scene point in the middle of the view, and pixels for each scene unit.
    struct Camera {
        QPointF centre;
        double zoom = 1;
    };

    /// A place and where it is in the view, to keep it there when the scene is laid out anew.
    struct Anchor {
        Place place;
        QPointF position;
    };

    explicit GraphView(QWidget* parent = nullptr);

    /// Without a camera, it shows a small scene whole and a large one from its start.
    void setScene(std::shared_ptr<const Scene> scene, const std::optional<Camera>& camera = {});
    /// Until the user moves the view or selects something, it stays at this camera however it is resized.
    void holdCamera(Camera camera);
    const std::optional<Camera>& heldCamera() const { return m_heldCamera; }
    /// Shown in place of a scene.
    void setMessage(const QString& message);
    const Scene* scene() const { return m_scene.get(); }
    const SceneLook& look() const { return m_look; }
    ScopeGutter gutter() const;
    /// Whether the user has not moved the view yet.
    bool isAtStart() const { return m_isAtStart; }
    Camera camera() const { return m_camera; }

    /// For this place; without one, for the selection if it is in view, or else for a box in the middle.
    Anchor anchor(const Place& place = {}) const;
    void keep(const Anchor& anchor);

    /// Highlights the place, and brings it into view if it is not and `reveals` is set.
    void setSelected(const Place& place, bool reveals = true);
    void setShowsLineage(bool shows);
    void setShowsMinimap(bool shows);
    void setMatches(const PlaceSet& places);
    void setMarked(const std::set<Place>& values);
    void setPicked(std::set<Place> nodes);
    void setFaulty(std::set<Place> nodes);
    void setColouring(NodeColouringPtr colouring);
    /// Dragging from a port's row or circle then draws a wire instead of panning.
    void setDrawsWires(bool draws) { m_drawsWires = draws; }
    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }
    /// Gives the plain text of the tooltip for a place.
    void setToolTips(std::function<QString(const Place&)> toolTipOf) { m_toolTipOf = std::move(toolTipOf); }

    void fit();
    void zoomBy(double factor);
    QPointF toView(QPointF scenePoint) const;

Q_SIGNALS:
    /// The place is empty for the background.
    void clicked(const netloupe::Place& place);
    /// Instead, for a click anywhere in a node's box while nodes are picked, or with Ctrl or Shift.
    void nodePicked(const netloupe::Place& node);
    void doubleClicked(const netloupe::Place& place);
    /// `to` is empty for the background.
    void wireDrawn(const netloupe::Place& from, const netloupe::Place& to);
    /// `scope` is the folded one or the band at the pointer, or the innermost around the node there, or -1.
    void menuRequested(const netloupe::Place& place, int scope, QPoint globalPosition);
    /// The user wants it folded, or unfolded if it is.
    void scopeToggled(int scope);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QPointF toScene(QPointF viewPoint) const;
    Scene::Part partAt(QPointF viewPoint) const;
    Place placeAt(QPointF viewPoint) const;
    /// In a package: the input or output whose row or circle is there; empty if there is none.
    Place portAt(QPointF viewPoint) const;
    int bandAt(QPointF viewPoint) const;
    double fittingZoom() const;
    QRectF centreRange() const;
    void setCamera(Camera camera);
    void zoomAt(QPointF viewPoint, double factor);
    void showStart();
    void revealSelected();
    void setHovered(std::optional<QPointF> viewPoint);
    void activate(const Scene::Part& part);
    void restyle();
    void redraw();
    void reserveMinimapLane();
    QRectF visibleArea() const;
    double gutterWidth() const;
    QSizeF margins() const;
    QString toolTipAt(QPointF viewPoint) const;
    /// -1 unless the part is a folded scope.
    int foldedScopeOf(const Scene::Part& part) const;

    std::shared_ptr<const Scene> m_scene;
    QString m_message;
    SceneLook m_look;
    Minimap* m_minimap;
    bool m_showsMinimap = true;
    bool m_showsLineage = false;
    std::function<QString(const Place&)> m_toolTipOf;
    Camera m_camera;
    std::optional<Camera> m_heldCamera;
    /// Until the user moves the view, it follows the size of the window.
    bool m_isAtStart = true;
    bool m_wheelZooms = false;
    bool m_isSettingBars = false;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
    bool m_drawsWires = false;
    bool m_startsAtPort = false;
    std::optional<QPointF> m_wireEnd;
};

} // namespace netloupe
