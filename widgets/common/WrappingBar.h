#pragma once

#include <QFrame>

class QBoxLayout;

namespace netloupe {

/// Whether a panel is too narrow for its bars to hold everything in one row.
bool isNarrow(const QWidget& panel);

/// Two parts side by side, or one above the other while it is narrow. The first gets the spare width.
class WrappingBar : public QFrame {
public:
    /// Roles as for frame().
    WrappingBar(QWidget* first, QWidget* second, const char* role, QMargins margins);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_parts;
};

} // namespace netloupe
