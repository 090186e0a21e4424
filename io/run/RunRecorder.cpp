#include "io/run/RunRecorder.h"

#include "io/run/Records.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/tensor/Sequence.h"

#include <QSet>

namespace netloupe {
namespace {

class RecordingObserver final : public RunObserver {
public:
    RecordingObserver(const Document& document, const RunPlan& plan, RecordWriter& writer,
                      const Progress& progress)
        : m_document(document), m_plan(plan), m_kept(plan.kept.begin(), plan.kept.end()), m_writer(writer),
          m_progress(progress)
    {
        for (const Model& model : document.models)
            m_nodesPerItem += model.graphs.empty() ? 0 : std::ssize(model.graphs.front().nodes);
    }

    void startItem(std::int64_t item)
    {
        m_item = item;
        m_nodesDone = 0;
    }

    bool recordsItem() const { return !m_plan.recordsOnlyLastItem || m_item + 1 == m_plan.itemCount; }

    void writeTimes() const
    {
        for (const auto& [node, time] : m_times)
            m_writer.writeTime(node, time);
    }

    bool wants(const Place& value) const override
    {
        return m_plan.keepsAll || m_kept.contains(m_document.valueAt(value).key);
    }

    void valueComputed(const Place& value, const Tensor& tensor) override
    {
        if (kindOf(tensor.type) == TypeKind::Opaque || !recordsItem())
            return;
        Series& series = m_series[value];
        if (series.number < 0)
            series.number = m_writer.addSeries(RecordWriter::Role::Intermediate,
                                               m_document.valueAt(value).key, value, m_plan.isFeed);
        series.passes = series.item == m_item ? series.passes + 1 : 1;
        series.item = m_item;
        if (series.passes <= maxKeptPasses)
            m_writer.writeTensor(series.number, tensor);
    }

    void nodeFinished(const Place& node, std::chrono::nanoseconds time) override
    {
        m_times[node] += time;
        m_nodesDone = std::min(m_nodesDone + 1, m_nodesPerItem);
        m_progress.report(m_item * m_nodesPerItem + m_nodesDone, m_plan.itemCount * m_nodesPerItem);
    }

    void overflowed(const NodeError& overflow) override
    {
        const QString where =
            m_plan.isFeed ? formatted(Tr::tr("item %1: "), m_plan.firstItem + m_item) : QString();
        if (!std::exchange(m_hasOverflowed, true))
            m_writer.writeOverflow(where + overflow.message(), overflow.node());
    }

private:
    struct Series {
        int number = -1;
        std::int64_t item = -1;
        std::int64_t passes = 0;
    };

    const Document& m_document;
    const RunPlan& m_plan;
    QSet<QString> m_kept;
    RecordWriter& m_writer;
    const Progress& m_progress;
    std::map<Place, Series> m_series;
    std::map<Place, std::chrono::nanoseconds> m_times;
    std::int64_t m_item = 0;
    std::int64_t m_nodesPerItem = 0;
    std::int64_t m_nodesDone = 0;
    bool m_hasOverflowed = false;
};

} // namespace

void recordRun(const Document& document, Runner& runner, const RunPlan& plan, const QString& path,
               const Progress& progress)
{
    RecordWriter writer(path);
    const Ports ports = portsOf(document, plan.options.signature);
    for (const Port& port : ports.outputs)
        writer.addSeries(RecordWriter::Role::Output, port.value.key, port.place, plan.isFeed);
    // What a carried input holds is known only here.
    const std::vector<Carry> carries = plan.resetsState ? std::vector<Carry>() : plan.carries;
    std::map<int, int> seriesOfInput;
    for (const Carry& carry : carries) {
        const Port& port = ports.inputs[carry.input];
        seriesOfInput[carry.input] =
            writer.addSeries(RecordWriter::Role::Input, port.value.key, port.place, plan.isFeed);
    }
    CarriedState state(carries, ports.inputs);
    writer.writeItemsDone(plan.firstItem, 0);

    RecordingObserver observer(document, plan, writer, progress);
    std::int64_t item = 0;
    try {
        for (; item < plan.itemCount; ++item) {
            if (item > 0 && plan.resetsState)
                runner.resetState();
            observer.startItem(item);
            std::vector<Tensor> inputs = plan.inputsAt(item);
            state.giveTo(inputs);
            for (const auto& [input, series] : seriesOfInput) {
                if (observer.recordsItem())
                    writer.writeTensor(series, inputs[input]);
            }
            const std::vector<Tensor> outputs = runner.run(inputs, &observer);
            state.takeFrom(outputs);
            // A run that ends at a chosen node may not reach every output.
            for (int i = 0; observer.recordsItem() && i < std::ssize(outputs); ++i) {
                for (const Tensor& member : sequenceMembers(outputs[i]))
                    writer.writeTensor(i, member);
            }
            writer.writeItemsDone(plan.firstItem, item + 1);
        }
        observer.writeTimes();
        writer.writeItemsDone(plan.firstItem, item);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& exception) {
        observer.writeTimes();
        const QString where = plan.isFeed ? formatted(Tr::tr("item %1: "), plan.firstItem + item) : QString();
        const auto* atNode = dynamic_cast<const NodeError*>(&exception);
        writer.writeError(where + messageOf(exception), atNode ? atNode->node() : Place());
    }
}

} // namespace netloupe
