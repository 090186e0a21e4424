#include "widgets/edit/RangeDialog.h"

#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/workspace/Job.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/edit/EditDialog.h"
#include "widgets/tensor/Plot.h"

#include <QLineEdit>
#include <QPushButton>

namespace netloupe {
namespace {

QString rangeEndText(double end)
{
    return QString::number(end, 'g', 5);
}

/// What a range would make of the values, shown while it is typed or clicked.
class RangeOverview final : public QWidget {
public:
    RangeOverview(const RangeHolder& holder, QLineEdit* min, QLineEdit* max)
        : m_holder(holder), m_ends{min, max}
    {
        m_plot->setMinimumSize(560, 220);
        m_plot->setLogarithmicY(true);
        m_effect->setObjectName("rangeEffect");
        m_fit->hide();
        setLayout(column({m_plot, row({m_effect, m_fit}, 10)}, 8));
        static_cast<QBoxLayout*>(layout()->itemAt(1))->setStretch(0, 1);
        for (const QLineEdit* end : m_ends)
            connect(end, &QLineEdit::textChanged, this, &RangeOverview::draw);
        connect(m_plot, &Plot::clicked, this, [this](QPointF position) {
            const RealRange range = typedRange().value_or(m_holder.range);
            m_ends[position.x() < (range.min + range.max) / 2 ? 0 : 1]->setText(rangeEndText(position.x()));
        });
    }

    /// `tensor` may have no values.
    void load(const Tensor& tensor, const QString& source)
    {
        m_plot->setVisible(tensor.hasValues());
        m_plot->setAxisLabels(source, Tr::tr("count"));
        if (!tensor.hasValues())
            return draw();
        m_job.start(
            [real = realValues(tensor), scales = tensor.quantization.scales](const Progress& progress) {
                constexpr int binCount = 128;
                const Statistics statistics = statisticsOf(real, progress);
                return Measured{
                    histogramOf(real, statistics, binCount, scales.size() == 1 ? scales[0] : 0, progress),
                    statistics};
            },
            [this](Measured measured) {
                m_measured = std::move(measured);
                m_fit->setVisible(m_measured.statistics.min < m_measured.statistics.max);
                draw();
            },
            [this](const QString& message) { m_effect->setText(message); });
    }

private:
    struct Measured {
        Histogram histogram;
        Statistics statistics;
    };

    /// As the type can hold it.
    std::optional<RealRange> typedRange() const
    try {
        return rangeOf(m_holder.type, quantizationFor(m_holder, {parseNumber(m_ends[0]->text()),
                                                                 parseNumber(m_ends[1]->text())}));
    } catch (const Error&) {
        return std::nullopt;
    }

    double shareOutside(const RealRange& range) const
    {
        const Histogram& histogram = m_measured.histogram;
        std::int64_t outside = 0;
        for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
            const double start = histogram.start + double(bin) * histogram.binWidth;
            outside +=
                start + histogram.binWidth <= range.min || start >= range.max ? histogram.counts[bin] : 0;
        }
        return double(outside) / double(std::max<std::int64_t>(m_measured.statistics.finite(), 1));
    }

    void draw()
    {
        const std::optional<RealRange> range = typedRange();
        if (!range)
            return;
        const IntegerRange limits = integerRange(m_holder.type);
        const QString step = QString::number(
            (range->max - range->min) / (double(limits.highest) - double(limits.lowest)), 'g', 3);
        if (m_measured.histogram.counts.empty())
            return m_effect->setText(formatted(
                Tr::tr("One step would be %1. Run the model to see this tensor's values here."), step));
        m_plot->showBars({{m_measured.histogram}}, {range->min, range->max});
        m_effect->setText(formatted(Tr::tr("One step would be %1, and about %2% of the values would be "
                                           "clipped. Click the plot to move the nearer end."),
                                    step, QString::number(100 * shareOutside(*range), 'f', 1)));
    }

    RangeHolder m_holder;
    std::array<QLineEdit*, 2> m_ends;
    Plot* m_plot = new Plot;
    QLabel* m_effect = wrappedLabel({}, "muted");
    QPushButton* m_fit = pushButton(Tr::tr("Fit to the values"), [this] {
        m_ends[0]->setText(rangeEndText(std::min(m_measured.statistics.min, 0.0)));
        m_ends[1]->setText(rangeEndText(std::max(m_measured.statistics.max, 0.0)));
    });
    Measured m_measured;
    Job m_job;
};

} // namespace

void askForRange(QWidget* parent, Workspace& workspace, const Selection& selection, const RangeHolder& holder)
{
    const Selection value{selection.document, holder.place};
    // A run is clipped to the present range, so only the other side of a comparison shows what lies beyond.
    auto [own, other] = workspace.comparedTensors(value);
    if (const EntryPtr data = own.hasValues() ? nullptr : dataOf(workspace, value))
        own = data->feed ? data->feed->item(std::min(workspace.currentItem(), data->feed->count() - 1))
                         : data->tensor;
    const QString key = selection.document->valueAt(holder.place).key;
    EditDialog* dialog =
        EditDialog::ask(parent, workspace, selection.document, editFormNamed("set-range"), {key},
                        {{.text = rangeEndText(holder.range.min)}, {.text = rangeEndText(holder.range.max)}});
    const QList<QLineEdit*> ends = dialog->findChildren<QLineEdit*>();
    auto* overview = new RangeOverview(holder, ends[0], ends[1]);
    overview->load(other.hasValues() ? other : own, other.hasValues()
                                                        ? Tr::tr("values in the model compared with")
                                                        : Tr::tr("values in this model"));
    dialog->setWindowTitle(formatted(Tr::tr("Set the range of %1"), key.right(60)));
    dialog->addOverview(overview);
}

} // namespace netloupe
