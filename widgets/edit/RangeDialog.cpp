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
        m_plot->setAxisLabels(Tr::tr("real value"), Tr::tr("count"));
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

    /// The last of them is the one to judge by.
    void load(const std::vector<std::pair<QString, Tensor>>& tensors)
    {
        m_plot->setVisible(!tensors.empty());
        m_job.start(
            [tensors](const Progress& progress) {
                constexpr int binCount = 128;
                Measured measured;
                for (const auto& [name, tensor] : tensors) {
                    const Tensor real = realValues(tensor);
                    const std::vector<float>& scales = tensor.quantization.scales;
                    measured.statistics = statisticsOf(real, progress);
                    measured.bars.push_back({histogramOf(real, measured.statistics, binCount,
                                                         scales.size() == 1 ? scales[0] : 0, progress),
                                             tensors.size() > 1 ? name : QString(),
                                             int(measured.bars.size())});
                }
                return measured;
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
        std::vector<Plot::Bars> bars;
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
        const Histogram& histogram = m_measured.bars.back().histogram;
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
        if (m_measured.bars.empty())
            return m_effect->setText(formatted(
                Tr::tr("One step would be %1. Run the model to see this tensor's values here."), step));
        m_plot->showBars(m_measured.bars, {range->min, range->max});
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
    std::vector<std::pair<QString, Tensor>> tensors{{Tr::tr("this model"), own},
                                                    {Tr::tr("the one compared with"), other}};
    std::erase_if(tensors, [](const auto& each) { return !each.second.hasValues(); });

    const QString key = selection.document->valueAt(holder.place).key;
    EditDialog* dialog =
        EditDialog::ask(parent, workspace, selection.document, editFormNamed("set-range"), {key},
                        {{.text = rangeEndText(holder.range.min)}, {.text = rangeEndText(holder.range.max)}});
    const QList<QLineEdit*> ends = dialog->findChildren<QLineEdit*>();
    auto* overview = new RangeOverview(holder, ends[0], ends[1]);
    overview->load(tensors);
    dialog->addOverview(overview);
}

} // namespace netloupe
