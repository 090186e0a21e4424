#include "widgets/tensor/TensorPage.h"

#include "widgets/tensor/Plot.h"

namespace netloupe {

TensorPage::TensorPage()
{
    reportProgressOf(m_job);
}

void TensorPage::reportProgressOf(const Job& job)
{
    connect(&job, &Job::progressed, this, &TensorPage::progressed);
    connect(&job, &Job::runningChanged, this, [this] { Q_EMIT progressed(1); });
}

Plot* TensorPage::plot() const
{
    return findChild<Plot*>();
}

bool TensorPage::suits(const TensorFrame& frame) const
{
    return isNumeric(frame.tensor.type) && frame.tensor.count() > 1;
}

void TensorPage::display(const TensorFrame& frame)
{
    m_frame = frame;
    refresh();
}

QString briefNumber(double number)
{
    return QString::number(number, 'g', 6);
}

} // namespace netloupe
