#include "widgets/run/ArithmeticBox.h"

#include "widgets/common/Controls.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace netloupe {
namespace {

/// Its list explains each choice. Closed, it only names the one that is taken, which fits a narrow panel.
class NamingBox final : public QComboBox {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText = formatted(Tr::tr("Arithmetic: %1"), wordOf(Arithmetic(currentIndex())));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

QComboBox* arithmeticBox(const QString& accessibleName, const std::function<void()>& changed)
{
    auto* box = new NamingBox;
    for (const Arithmetic each : allArithmetics)
        box->addItem(wordOf(each) + " – " + descriptionOf(each));
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setFocusPolicy(Qt::StrongFocus);
    box->setAccessibleName(accessibleName);
    box->setToolTip(Tr::tr("Whose rounding the model gets. Choose what your device runs"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(
        int(formatted(Tr::tr("Arithmetic: %1"), wordOf(Arithmetic::Optimized)).size()));
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    QObject::connect(box, &QComboBox::activated, box, changed);
    return box;
}

} // namespace netloupe
