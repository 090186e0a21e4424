#pragma once

#include "widgets/tensor/TensorPage.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;
class QSpinBox;

namespace netloupe {

/// A name, a slider and a number, for one position out of many.
class PositionSlider : public QWidget {
    Q_OBJECT

public:
    explicit PositionSlider(const QString& name, QWidget* parent = nullptr);
    void setName(const QString& name);
    /// Emits nothing.
    void setPosition(std::int64_t position, std::int64_t count);

Q_SIGNALS:
    void moved(std::int64_t position);

private:
    QLabel* m_name;
    QSlider* m_slider;
    QSpinBox* m_number;
};

/// Chooses the two axes that are shown, and a position on each of the others.
class AxisBar : public QWidget {
    Q_OBJECT

public:
    explicit AxisBar(QWidget* parent = nullptr);
    /// Gives whether any control is left to show.
    bool display(const Shape& shape, const Projection& projection, TensorPage::Axes axes);

Q_SIGNALS:
    void changed(const netloupe::Projection& projection);

private:
    void chooseAxis(int Projection::* chosen, int Projection::* other, int axis);

    QComboBox* m_rows;
    QComboBox* m_columns;
    QHBoxLayout* m_sliderRow;
    std::vector<PositionSlider*> m_sliders;
    Shape m_shape;
    Projection m_projection;
};

} // namespace netloupe
