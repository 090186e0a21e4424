#include "io/run/RunRecorder.h"

#include "io/run/Records.h"
#include "model/core/Error.h"
#include "model/core/InOrder.h"
#include "model/core/Parallel.h"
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

/// What an item that runs beside others has to tell, kept until its turn.
class DeferredObserver final : public RunObserver {
public:
    bool wants(const Place&) const override { return false; }
    void valueComputed(const Place&, const Tensor&) override {}
    void nodeFinished(const Place& node, std::chrono::nanoseconds time) override
    {
        // A loop's nodes come again and again, but those of the main graph need no search.
        if (node.graph == 0)
            m_times.emplace_back(node, time);
        else
            m_innerTimes[node] += time;
    }
    void overflowed(const NodeError& overflow) override { m_overflow = m_overflow.value_or(overflow); }

    void tell(RunObserver& observer) const
    {
        if (m_overflow)
            observer.overflowed(*m_overflow);
        for (const auto& [node, time] : m_times)
            observer.nodeFinished(node, time);
        for (const auto& [node, time] : m_innerTimes)
            observer.nodeFinished(node, time);
    }

private:
    std::vector<std::pair<Place, std::chrono::nanoseconds>> m_times;
    std::map<Place, std::chrono::nanoseconds> m_innerTimes;
    std::optional<NodeError> m_overflow;
};

bool needsItemsInTurn(const Document& document, const RunPlan& plan)
{
    // Intermediates go straight to the file, and a few items are faster with all cores on each.
    return plan.keepsAll || !plan.kept.isEmpty() ||
           plan.itemCount < 2L * threadCountFor(plan.options.threads) ||
           (!plan.resetsState && (!plan.carries.empty() || mayRememberItems(document)));
}

/// With their positions among the outputs.
using Outputs = std::vector<std::pair<int, Tensor>>;

/// A sequence has several, and an output that the run did not reach has none.
Outputs membersOf(std::span<const Tensor> outputs)
{
    Outputs members;
    for (int i = 0; i < std::ssize(outputs); ++i) {
        for (const Tensor& member : sequenceMembers(outputs[i]))
            members.emplace_back(i, member);
    }
    return members;
}

class Recorder {
public:
    Recorder(const Document& document, const RunPlan& plan, const QString& path, const Progress& progress)
        : m_plan(plan), m_writer(path), m_observer(document, plan, m_writer, progress)
    {
        const Ports ports = portsOf(document, plan.options.signature);
        for (const Port& port : ports.outputs)
            m_writer.addSeries(RecordWriter::Role::Output, port.value.key, port.place, plan.isFeed);
        // What a carried input holds is known only here.
        const std::vector<Carry> carries = plan.resetsState ? std::vector<Carry>() : plan.carries;
        for (const Carry& carry : carries) {
            const Port& port = ports.inputs[carry.input];
            m_seriesOfInput[carry.input] =
                m_writer.addSeries(RecordWriter::Role::Input, port.value.key, port.place, plan.isFeed);
        }
        m_state = CarriedState(carries, ports.inputs);
        m_writer.writeItemsDone(plan.firstItem, 0);
    }

    void run(RunnerPool& runners)
    {
        try {
            if (runners.size() == 1)
                forEachInOrder(m_plan.itemCount, threadCountFor(m_plan.options.threads),
                               [&](std::int64_t item, int) { return runLater(item, runners); });
            else
                forEachInOrder(m_plan.itemCount, runners.size(), [&](std::int64_t item, int thread) {
                    return runNow(item, runners.at(thread));
                });
            m_observer.writeTimes();
            m_writer.writeItemsDone(m_plan.firstItem, m_itemsDone);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& exception) {
            m_observer.writeTimes();
            const QString where =
                m_plan.isFeed ? formatted(Tr::tr("item %1: "), m_plan.firstItem + m_itemsDone) : QString();
            const auto* atNode = dynamic_cast<const NodeError*>(&exception);
            m_writer.writeError(where + messageOf(exception), atNode ? atNode->node() : Place());
        }
    }

private:
    /// Only the inputs are made ahead.
    Sequel runLater(std::int64_t item, RunnerPool& runners)
    {
        return [this, item, &runners, inputs = m_plan.inputsAt(item)]() mutable {
            Runner& runner = runners.at(0);
            if (item > 0 && m_plan.resetsState)
                runner.resetState();
            m_observer.startItem(item);
            m_state.giveTo(inputs);
            for (const auto& [input, series] : m_seriesOfInput) {
                if (m_observer.recordsItem())
                    m_writer.writeTensor(series, inputs[input]);
            }
            const std::vector<Tensor> outputs = runner.run(inputs, &m_observer);
            m_state.takeFrom(outputs);
            finishItem(membersOf(outputs));
            return true;
        };
    }

    Sequel runNow(std::int64_t item, Runner& runner)
    {
        if (m_plan.resetsState)
            runner.resetState();
        DeferredObserver deferred;
        Outputs outputs = membersOf(runner.run(m_plan.inputsAt(item), &deferred));
        for (auto& [position, tensor] : outputs)
            tensor.source = Tensor::fromArray(tensor.read()).source;
        return [this, item, deferred = std::move(deferred), outputs = std::move(outputs)] {
            m_observer.startItem(item);
            deferred.tell(m_observer);
            finishItem(outputs);
            return true;
        };
    }

    void finishItem(const Outputs& outputs)
    {
        for (const auto& [position, tensor] : outputs) {
            if (m_observer.recordsItem())
                m_writer.writeTensor(position, tensor);
        }
        m_writer.writeItemsDone(m_plan.firstItem, ++m_itemsDone);
    }

    const RunPlan& m_plan;
    RecordWriter m_writer;
    RecordingObserver m_observer;
    std::map<int, int> m_seriesOfInput;
    CarriedState m_state;
    std::int64_t m_itemsDone = 0;
};

} // namespace

void recordRun(const Document& document, const RunnerPool::Make& makeRunner, const RunPlan& plan,
               const QString& path, const Progress& progress)
{
    RunnerPool runners(document, makeRunner, plan.options, needsItemsInTurn(document, plan));
    runners.at(0);
    Recorder(document, plan, path, progress).run(runners);
}

} // namespace netloupe
