// A Plot as a picture file.

#include "model/core/Error.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/drawing/DrawingFile.h"
#include "widgets/tensor/Plot.h"
#include "widgets/tensor/PlotLayers.h"
#include <QClipboard>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QScopeGuard>
#include <QValidator>

namespace netloupe {

std::vector<Plot*> Plot::lanes()
{
    if (!m_isLane)
        return {this};
    std::vector<Plot*> shown;
    for (Plot* lane : parentWidget()->findChildren<Plot*>(Qt::FindDirectChildrenOnly)) {
        if (lane == this || !lane->isHidden())
            shown.push_back(lane);
    }
    std::ranges::stable_sort(shown, {}, &QWidget::y);
    return shown;
}

Plot::Figure Plot::ownFigure()
{
    const std::vector<Plot*> all = lanes();
    return {{},
            all.back()->m_plot->xAxis->label(),
            all.front()->m_plot->yAxis->label(),
            m_isLane ? parentWidget()->size() : size()};
}

QByteArray Plot::figureFile(const QString& path, const Figure& figure)
{
    const std::vector<Plot*> all = lanes();
    const Figure own = ownFigure();
    const auto dress = [&](const Figure& as) {
        all.back()->m_plot->xAxis->setLabel(as.x);
        all.front()->m_plot->yAxis->setLabel(as.y);
        for (Plot* lane : all)
            lane->arrangeLegend(as.size.width());
    };
    dress(figure);
    const auto undress = qScopeGuard([&] { dress(own); });
    QFont heading = portableFont(font());
    heading.setBold(true);
    const int top = figure.title.isEmpty() ? 0 : 2 * QFontMetrics(heading).height();
    return drawingFile(path, figure.size, [&](QPaintDevice& device, double scale) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized, device.devType() != QInternal::Image);
        painter.setMode(QCPPainter::pmNonCosmetic);
        painter.scale(scale, scale);
        painter.fillRect(QRect({}, figure.size), theme().base);
        painter.setFont(heading);
        painter.setPen(theme().text);
        painter.drawText(QRect(0, 0, figure.size.width(), top), Qt::AlignCenter, figure.title);
        painter.translate(0, top);
        const int height = (figure.size.height() - top) / int(all.size());
        for (Plot* lane : all) {
            lane->m_plot->toPainter(&painter, figure.size.width(), height);
            painter.translate(0, height);
        }
    });
}

void Plot::saveFigure(const QString& name, const Figure& figure)
{
    const QPointer self(this);
    const QString path = askSavePath(this, Tr::tr("Save the plot"), name, drawingFilters());
    if (path.isEmpty() || !self)
        return;
    try {
        saveBytesTo(workspaceOf(*this), path,
                    [bytes = figureFile(path, figure)] { return memoryBytes(bytes); });
    } catch (const Error& error) {
        Q_EMIT workspaceOf(*this).failed(error.message());
    }
}

void Plot::saveAs(const QString& name)
{
    saveFigure(name, ownFigure());
}

void Plot::exportFigure(const QString& name)
{
    auto* dialog = new QDialog(window());
    dialog->setWindowTitle(Tr::tr("Export a figure"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(460);
    auto* form = new QFormLayout;
    const auto addText = [&](const QString& label, const QString& text) {
        auto* field = new QLineEdit(text);
        form->addRow(label, field);
        return field;
    };
    const auto addSize = [&](const QString& label, int pixels) {
        QLineEdit* field = addText(formatted("%1, px", label), toText(pixels));
        field->setValidator(new QIntValidator(200, 8000, field));
        field->setToolTip("200 – 8000");
        return field;
    };
    const Figure own = ownFigure();
    const QLineEdit* title = addText(Tr::tr("Title"), accessibleDescription());
    const QLineEdit* x = addText(Tr::tr("Label of x"), own.x);
    const QLineEdit* y = addText(Tr::tr("Label of y"), own.y);
    const QLineEdit* wide = addSize(Tr::tr("Width"), 900);
    const QLineEdit* high = addSize(Tr::tr("Height"), 300 + 200 * int(lanes().size()));
    QPushButton* save = pushButton(Tr::tr("Save…"), [dialog] { dialog->accept(); }, "primary");
    for (const QLineEdit* field : {wide, high})
        connect(field, &QLineEdit::textChanged, save,
                [=] { save->setEnabled(wide->hasAcceptableInput() && high->hasAcceptableInput()); });
    dialog->setLayout(column(
        {form, row({Stretch(), pushButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); }), save})}, 10));
    dialog->layout()->setContentsMargins(14, 14, 14, 12);
    save->setDefault(true);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        saveFigure(name, {title->text(),
                          x->text(),
                          y->text(),
                          {wide->locale().toInt(wide->text()), high->locale().toInt(high->text())}});
    });
    dialog->open();
}

} // namespace netloupe
