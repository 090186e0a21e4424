#pragma once

#include <QFrame>

#include <memory>

namespace netloupe {

struct NodeColouring;
using NodeColouringPtr = std::shared_ptr<const NodeColouring>;

/// One line above a graph that says what its colours mean. It hides while there is no colouring.
class LegendBar : public QFrame {
    Q_OBJECT

public:
    LegendBar();

    void setColouring(NodeColouringPtr colouring);

Q_SIGNALS:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    NodeColouringPtr m_colouring;
    QWidget* m_close;
};

} // namespace netloupe
