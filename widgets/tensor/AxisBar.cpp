#include "widgets/tensor/AxisBar.h"

#include "widgets/common/Controls.h"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace netloupe {

PositionSlider::PositionSlider(const QString& name, QWidget* parent)
    : QWidget(parent), m_name(plainLabel({}, "muted")), m_slider(new QSlider(Qt::Horizontal)),
      m_number(new QSpinBox)
{
    setName(name);
    m_slider->setMinimumWidth(36);
    m_number->setKeyboardTracking(false);
    setLayout(row({m_name, m_slider, m_number}, 5));
    connect(m_slider, &QSlider::valueChanged, this, &PositionSlider::moved);
    connect(m_number, &QSpinBox::valueChanged, this, &PositionSlider::moved);
}

void PositionSlider::setName(const QString& name)
{
    m_name->setText(name);
    m_slider->setAccessibleName(name);
    m_number->setAccessibleName(name);
}

void PositionSlider::setPosition(std::int64_t position, std::int64_t count)
{
    const QSignalBlocker quiet(this);
    const int last = int(std::min<std::int64_t>(count - 1, std::numeric_limits<int>::max()));
    m_slider->setRange(0, last);
    m_number->setRange(0, last);
    m_number->setToolTip(formatted(Tr::tr("0 to %1"), last));
    m_slider->setValue(int(position));
    m_number->setValue(int(position));
}

AxisBar::AxisBar(QWidget* parent)
    : QWidget(parent),
      m_rows(comboBox(
          Tr::tr("The axis that runs down"), {},
          [this] { chooseAxis(&Projection::rowAxis, &Projection::columnAxis, m_rows->currentIndex()); })),
      m_columns(comboBox(
          Tr::tr("The axis that runs across"), {},
          [this] { chooseAxis(&Projection::columnAxis, &Projection::rowAxis, m_columns->currentIndex()); })),
      m_sliderRow(row({}, 10))
{
    m_rows->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_columns->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLayout(row({m_rows, m_columns, m_sliderRow, Stretch()}));
}

void AxisBar::chooseAxis(int Projection::* chosen, int Projection::* other, int axis)
{
    Projection projection = m_projection;
    if (projection.*other == axis)
        projection.*other = projection.*chosen;
    projection.*chosen = axis;
    Q_EMIT changed(projection);
}

bool AxisBar::display(const Shape& shape, const Projection& projection, TensorPage::Axes axes)
{
    using Axes = TensorPage::Axes;
    m_projection = projection;
    const auto rank = int(shape.size());
    if (std::exchange(m_shape, shape) != shape) {
        m_rows->clear();
        m_columns->clear();
        for (int axis = 0; axis < rank; ++axis) {
            m_rows->addItem(formatted(Tr::tr("↓ axis %1"), axis));
            m_columns->addItem(formatted(Tr::tr("→ axis %1"), axis));
        }
    }
    const bool choosesAxes = (axes == Axes::Plane || axes == Axes::PlaneOnly) && projection.columnAxis >= 0;
    m_rows->setVisible(choosesAxes);
    m_columns->setVisible(choosesAxes);
    m_rows->setCurrentIndex(projection.rowAxis);
    m_columns->setCurrentIndex(projection.columnAxis);

    for (auto axis = int(m_sliders.size()); axis < rank; ++axis) {
        m_sliders.push_back(new PositionSlider(formatted(Tr::tr("axis %1"), axis)));
        m_sliderRow->addWidget(m_sliders.back());
        connect(m_sliders.back(), &PositionSlider::moved, this, [this, axis](std::int64_t position) {
            Projection moved = m_projection;
            moved.index[axis] = position;
            Q_EMIT changed(moved);
        });
    }
    bool slides = false;
    for (int axis = 0; axis < std::ssize(m_sliders); ++axis) {
        const bool isHeld =
            axes == Axes::Plane ? !projection.shows(axis) : axes == Axes::Batch && rank == 4 && axis == 0;
        const bool isShown = axis < rank && shape[axis] > 1 && isHeld;
        m_sliders[axis]->setVisible(isShown);
        if (isShown)
            m_sliders[axis]->setPosition(projection.index[axis], shape[axis]);
        slides = slides || isShown;
    }
    return choosesAxes || slides;
}

} // namespace netloupe
