#include "widgets/tensor/TensorPage.h"

namespace netloupe {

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
