#include "model/compare/Comparison.h"

#include "model/compare/Isolation.h"
#include "model/compare/Metric.h"
#include "model/compare/ResultAccumulator.h"
#include "model/compare/SharedInputs.h"
#include "model/compare/WatchedModel.h"
#include "model/core/InOrder.h"
#include "model/core/Parallel.h"
#include "model/document/ChannelFactors.h"
#include "model/document/Ports.h"
#include "model/run/RunnerPool.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <cmath>

// compareSides(): the loop over the items, and where each side's tensors come from.
namespace netloupe {
namespace {

/// The shape in which an input takes `given`: its own, with the open sizes taken from `given`.
std::pair<Shape, AxisOrder> layoutForInput(const Tensor& given, const Tensor& sourceDeclared,
                                           const Value& input)
{
    const Shape& declared = input.tensor.shape;
    if (const auto orders = axisOrders(given.shape, declared, false); !orders.empty())
        return {declared, orders[0]};
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3 || size == 4; };
    Shape shape = given.shape;
    // With other sizes than the declared ones, only the channels' place shows that the layouts differ.
    if (shape.size() == 4 && declared.size() == 4 && declared != sourceDeclared.shape) {
        if (declared[1] == shape[3] && declared[3] != shape[3] && isChannelCount(shape[3]))
            std::rotate(shape.begin() + 1, shape.begin() + 3, shape.end());
        else if (declared[3] == shape[1] && declared[1] != shape[1] && isChannelCount(shape[1]))
            std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
    }
    return {shape, axisOrders(given.shape, shape, false)[0]};
}

class Comparer {
public:
    Comparer(const Comparison& comparison, const RunnerFactory& makeRunner, const PairWatcher& watcher)
        : m_comparison(comparison), m_plan(comparison.plan), m_makeRunner(makeRunner),
          m_threads(m_plan.options.threads), m_accumulator(comparison, watcher),
          m_reference(comparison.pairs.size()), m_shapesInB(comparison.pairs.size())
    {
        if (comparison.isIsolated && !canBeIsolated(comparison.b))
            fail(Tr::tr("Isolated error needs a TFLite or circle model as the second of the two."));
        for (const int side : {0, 1})
            m_pairOfMember[side].assign(comparison.sideAt(side).members.size(), -1);
        for (int i = 0; i < std::ssize(comparison.pairs); ++i) {
            const TensorPair& pair = comparison.pairs[i];
            if (pair.isMeasured || comparison.isIsolated || comparison.b.members[pair.b].input >= 0)
                m_pairOfMember[0][pair.a] = m_pairOfMember[1][pair.b] = i;
        }
        for (const int side : {0, 1}) {
            if (const ComparedSide& own = comparison.sideAt(side); own.runs()) {
                m_inputPorts[side] = portsOf(*own.document, own.signature).inputs;
                m_models[side] = modelOf(side, own.document);
            }
        }
        findStoredItems();
        findChannelFactors();
    }

    /// Goes on from what `first` has found out, with models of its own.
    Comparer(const Comparer& first, const ResultAccumulator& blank, int threads)
        : m_comparison(first.m_comparison), m_plan(first.m_plan), m_makeRunner(first.m_makeRunner),
          m_threads(threads), m_accumulator(blank), m_pairOfMember(first.m_pairOfMember),
          m_inputPorts(first.m_inputPorts), m_stored(first.m_stored), m_reference(m_comparison.pairs.size()),
          m_factors(first.m_factors), m_isolated(first.m_isolated), m_shapesInB(first.m_shapesInB),
          m_inputOrders(first.m_inputOrders)
    {
        if (m_comparison.a.runs())
            m_models[0] = modelOf(0, m_comparison.a.document);
        if (m_comparison.b.runs())
            m_models[1] = modelOf(1, m_isolated ? m_isolated->document : m_comparison.b.document);
    }

    ComparisonResult run(const Progress& progress)
    {
        const int copies = copiesToRun();
        // The first item settles the layouts, so it is measured before any other.
        forEachInOrder(copies > 1 ? 1 : m_plan.itemCount, threadCountFor(m_threads),
                       [&](std::int64_t i, int) -> Sequel {
                           return [&, i, given = m_plan.inputsAt(i)] {
                               progress.report(i, m_plan.itemCount);
                               measure(i, given, progress.part(i, 1, m_plan.itemCount));
                               return m_accumulator.result.error.isEmpty();
                           };
                       });
        if (copies > 1 && m_accumulator.result.error.isEmpty())
            measureRestSideBySide(copies, progress);
        return std::move(m_accumulator.result);
    }

private:
    int copiesToRun() const
    {
        const auto remembers = [this](int side) {
            const ComparedSide& own = m_comparison.sideAt(side);
            return own.runs() && !m_plan.resetsState &&
                   (mayRememberItems(*own.document) || !carriesFor(m_comparison, side).empty());
        };
        const bool runsAny = m_comparison.a.runs() || m_comparison.b.runs();
        if (!runsAny || remembers(0) || remembers(1) || m_comparison.watchedItem > m_plan.firstItem ||
            m_plan.itemCount <= 2L * threadCountFor(m_threads))
            return 1;
        return copiesThatFit({m_comparison.a.document.get(), m_comparison.b.document.get()}, m_plan.options);
    }

    void measureRestSideBySide(int copies, const Progress& progress)
    {
        m_models = {};
        m_reference.clear();
        const ResultAccumulator blank = m_accumulator.blankCopy();
        std::vector<std::optional<Comparer>> comparers(copies);
        forEachInOrder(m_plan.itemCount - 1, copies, [&](std::int64_t before, int thread) -> Sequel {
            std::optional<Comparer>& own = comparers[thread];
            if (!own)
                own.emplace(*this, blank, threadCountFor(m_threads) / copies);
            own->measure(before + 1, m_plan.inputsAt(before + 1), {});
            return [&, before, item = std::exchange(own->m_accumulator, blank)] {
                progress.report(before + 1, m_plan.itemCount);
                m_accumulator.addItemOf(item);
                return m_accumulator.result.error.isEmpty();
            };
        });
    }

    void measure(std::int64_t i, std::vector<Tensor> given, const Progress& progress)
    {
        const std::int64_t item = m_plan.firstItem + i;
        m_accumulator.beginItem(item);
        m_given = std::move(given);
        readReference(item);
        takeFactorsOfB();
        if (m_comparison.b.runs())
            runB(i == 0);
        else
            readB(item, progress);
        m_accumulator.endItem();
    }

    std::unique_ptr<WatchedModel> modelOf(int side, const DocumentPtr& document) const
    {
        const RunnerOptions options{.signature = m_comparison.sideAt(side).signature,
                                    .threads = m_threads,
                                    .memoryLimit = m_plan.options.memoryLimit,
                                    .overrides = overridesFor(m_comparison, side),
                                    .arithmetic = m_comparison.sideAt(side).arithmetic};
        return std::make_unique<WatchedModel>(
            m_comparison.sideAt(side),
            within(document->name, [&] { return m_makeRunner(document, options); }), m_pairOfMember[side],
            CarriedState(carriesFor(m_comparison, side), m_inputPorts[side]));
    }

    const Entry* entryOf(int side, std::size_t pair) const
    {
        const TensorPair& members = m_comparison.pairs[pair];
        const ComparedSide& own = m_comparison.sideAt(side);
        return own.runs() ? nullptr : own.members[side == 0 ? members.a : members.b].entry.get();
    }

    /// Against a feed, a file's plain tensor has its items along the first axis.
    FeedPtr itemsOf(int side, std::size_t pair) const
    {
        const Entry& entry = *entryOf(side, pair);
        const Entry* other = entryOf(1 - side, pair);
        const std::int64_t wanted = !other ? m_comparison.feedLength : other->feed ? other->feed->count() : 1;
        if (entry.feed || wanted == 1)
            return entry.feed ? entry.feed : feedOf(entry.tensor);
        const bool isStacked = !entry.tensor.shape.empty() && entry.tensor.shape[0] == wanted;
        return isStacked ? firstAxisFeed(entry.tensor) : feedOf(entry.tensor);
    }

    void findStoredItems()
    {
        for (std::size_t pair = 0; pair < m_comparison.pairs.size(); ++pair) {
            std::array<std::int64_t, 2> counts{};
            for (const int side : {0, 1}) {
                m_stored[side].push_back(entryOf(side, pair) ? itemsOf(side, pair) : nullptr);
                counts[side] =
                    m_stored[side].back() ? m_stored[side].back()->count() : m_comparison.feedLength;
            }
            if (counts[0] != counts[1])
                m_accumulator.result.rows[pair].fault =
                    formatted(Tr::tr("The numbers of items differ: %1 and %2."), counts[0], counts[1]);
        }
    }

    /// A dump has the factors of the model that it came from, and so have two runs of one model.
    void findChannelFactors()
    {
        const auto isOfModel = [](const ComparedSide& side) {
            return side.runs() || side.kind == ComparedSide::Kind::Run;
        };
        if (!isOfModel(m_comparison.a) || !isOfModel(m_comparison.b))
            return;
        const std::array all{channelFactorsOf(*m_comparison.a.document),
                             channelFactorsOf(*m_comparison.b.document)};
        for (std::size_t pair = 0; pair < m_comparison.pairs.size(); ++pair) {
            std::array<ChannelFactors, 2> own;
            for (const int side : {0, 1}) {
                const ComparedSide& model = m_comparison.sideAt(side);
                const Place& place =
                    model.members[side == 0 ? m_comparison.pairs[pair].a : m_comparison.pairs[pair].b].place;
                if (!all[side].empty() && place.graph == 0 && place.value >= 0)
                    own[side] = factorsAt(all[side], *model.document, place);
            }
            if (own[0] != own[1])
                m_factors[pair] = own;
        }
    }

    /// A's values as B should have them, since B's scales are made for its own factors.
    void takeFactorsOfB()
    {
        for (auto& [pair, own] : m_factors) {
            Tensor& reference = m_reference[pair];
            if (!reference.hasValues())
                continue;
            ChannelFactors ofB = own[1];
            if (const int last = int(reference.shape.size()) - 1;
                m_comparison.layoutsDiffer && last > 1 && (ofB.axis == 1 || ofB.axis == last) &&
                reference.shape[1 + last - ofB.axis] == std::ssize(ofB.steps))
                ofB.axis = 1 + last - ofB.axis;
            reference = withFactors(withFactors(reference, own[0], true), ofB, false);
        }
    }

    /// Without values past the feed's end.
    Tensor storedItem(int side, std::size_t pair, std::int64_t item) const
    {
        return item < m_stored[side][pair]->count() ? m_stored[side][pair]->item(item) : Tensor();
    }

    std::vector<Tensor> leadingInputs(int side) const
    {
        std::vector<Tensor> inputs;
        for (std::size_t port = 0; port < m_given.size(); ++port) {
            const Tensor& declared = m_inputPorts[side][port].value.tensor;
            inputs.push_back(
                storedAs(m_given[port], {}, {declared.type, m_given[port].shape, declared.quantization}));
        }
        return inputs;
    }

    void noteError(const QString& error)
    {
        if (m_accumulator.result.error.isEmpty())
            m_accumulator.result.error = error;
    }

    void readReference(std::int64_t item)
    {
        std::ranges::fill(m_reference, Tensor());
        if (m_comparison.a.runs()) {
            return noteError(m_models[0]->run(leadingInputs(0), m_plan.resetsState,
                                              [this](int member, const Tensor& tensor) {
                                                  Tensor& kept = m_reference[m_pairOfMember[0][member]];
                                                  kept = tensor;
                                                  kept.source = Tensor::fromArray(tensor.read()).source;
                                              }));
        }
        for (std::size_t pair = 0; pair < m_reference.size(); ++pair)
            m_reference[pair] = storedItem(0, pair, item);
    }

    void readB(std::int64_t item, const Progress& progress)
    {
        for (std::size_t pair = 0; pair < m_reference.size(); ++pair) {
            if (const Tensor b = storedItem(1, pair, item); b.hasValues() && m_reference[pair].hasValues())
                m_accumulator.add(pair, m_reference[pair], b,
                                  progress.part(std::int64_t(pair), 1, std::ssize(m_reference)));
        }
    }

    /// Nothing if A has not computed one of them.
    std::optional<std::vector<Tensor>> inputsOfB() const
    {
        if (!m_comparison.a.runs())
            return leadingInputs(1);
        std::vector<Tensor> inputs;
        for (const Port& port : m_inputPorts[1]) {
            const int pair = m_pairOfMember[1][m_comparison.b.memberAt(port.place)];
            const ComparedSide::Member& source = m_comparison.a.members[m_comparison.pairs[pair].a];
            // From the data itself, which A may have rounded.
            const bool isCarried = std::ranges::count(m_plan.carries, source.input, &Carry::input) > 0;
            const Tensor& given = source.input >= 0 && !isCarried ? m_given[source.input] : m_reference[pair];
            if (!given.hasValues())
                return std::nullopt;
            const auto [shape, order] = layoutForInput(given, source.tensor, port.value);
            const auto tried = m_inputOrders.find(inputs.size());
            const bool isTried = tried != m_inputOrders.end() && tried->second.shape == given.shape;
            inputs.push_back(within(port.value.key, [&, &shape = shape, &order = order] {
                return storedAs(given, isTried ? tried->second.order : order,
                                {port.value.tensor.type, shape, port.value.tensor.quantization});
            }));
        }
        return inputs;
    }

    /// The mean SQNR of what B computes, with the inputs as they are now ordered.
    double agreementOfB()
    {
        const PairWatcher none;
        ResultAccumulator trial(m_comparison, none);
        m_models[1]->run(inputsOfB().value_or(std::vector<Tensor>()), true,
                         [&](int member, const Tensor& tensor) {
                             const int pair = m_pairOfMember[1][member];
                             if (m_comparison.b.members[member].input < 0 && m_reference[pair].hasValues())
                                 trial.add(pair, m_reference[pair], tensor);
                         });
        double sum = 0;
        double count = 0;
        for (const ComparisonResult::Row& row : trial.result.rows) {
            if (const double sqnr = sqnrOf(row.difference); !std::isnan(sqnr)) {
                sum += std::clamp(sqnr, -100.0, 100.0);
                ++count;
            }
        }
        return sum / std::max(count, 1.0);
    }

    /// Where an input's axes are of equal size, its shapes do not show whether the two formats order them
    /// alike. So B runs on each order, and a less likely one has to fit clearly better.
    void chooseInputOrders(const std::vector<Tensor>& inputs)
    {
        constexpr double clearDecibels = 1;
        constexpr std::size_t mostOrders = 6;
        for (std::size_t port = 0; port < inputs.size(); ++port) {
            const int pair = m_pairOfMember[1][m_comparison.b.memberAt(m_inputPorts[1][port].place)];
            const Shape& given = m_reference[pair].shape;
            const std::vector<AxisOrder> orders = axisOrders(given, inputs[port].shape, true);
            if (orders.size() < 2 || !orders[0].empty())
                continue;
            double best = -HUGE_VAL;
            AxisOrder chosen;
            for (const AxisOrder& order : std::span(orders).first(std::min(orders.size(), mostOrders))) {
                m_inputOrders[port] = {given, order};
                if (const double agreement = agreementOfB(); agreement > best + clearDecibels)
                    std::tie(best, chosen) = std::pair(agreement, order);
            }
            m_inputOrders[port] = {given, chosen};
        }
        if (!m_inputOrders.empty())
            m_models[1] = modelOf(1, m_comparison.b.document);
    }

    Tensor referenceLike(std::size_t pair, const Tensor& inB) const
    {
        const Entry* dumped = m_comparison.a.kind == ComparedSide::Kind::Tensors ? entryOf(0, pair) : nullptr;
        return dumped ? describedLike(m_reference[pair], dumped->isRawBytes, inB) : m_reference[pair];
    }

    /// One plain run shows the shapes and layouts in which B wants A's values.
    void isolate(const std::vector<Tensor>& inputs)
    {
        std::vector<bool> isFed(m_comparison.b.members.size());
        const auto probe = [&](int member, const Tensor& tensor) {
            const int pair = m_pairOfMember[1][member];
            const Tensor reference = m_reference[pair].hasValues() ? referenceLike(pair, tensor) : Tensor();
            if (!isNumeric(reference.type) || !isNumeric(tensor.type) || reference.count() != tensor.count())
                return;
            if (tensor.hasValues())
                m_accumulator.orderOf(pair, reference, tensor);
            m_shapesInB[pair] = tensor.shape;
            isFed[member] = true;
        };
        // Past an operator that cannot be run, the declared shapes have to do.
        if (!m_models[1]->run(inputs, false, probe).isEmpty()) {
            for (const TensorPair& pair : m_comparison.pairs) {
                if (!isFed[pair.b] && !m_comparison.b.members[pair.b].isConstant)
                    probe(pair.b, m_comparison.b.members[pair.b].tensor);
            }
        }
        m_isolated.emplace(m_comparison.b, isFed);
        m_models[1] = modelOf(1, m_isolated->document);
    }

    bool addFedInputs(std::vector<Tensor>& inputs)
    {
        for (const int member : m_isolated->fedMembers) {
            const int pair = m_pairOfMember[1][member];
            if (!m_reference[pair].hasValues())
                return false;
            ComparisonResult::Row& row = m_accumulator.result.rows[pair];
            Tensor like = m_comparison.b.members[member].tensor;
            like.shape = m_shapesInB[pair];
            const Tensor reference = referenceLike(pair, like);
            if (reference.count() != like.count())
                like.shape = reference.shape;
            inputs.push_back(storedAs(reference, inverseOf(row.order), like));
            row.feeding.add(differenceOf(reference, inOrder(inputs.back(), row.order)));
        }
        return true;
    }

    /// Some models take other sizes than they declare, so a misfit only explains a run that failed.
    QString misfitAmong(const std::vector<Tensor>& inputs) const
    {
        for (std::size_t port = 0; port < m_inputPorts[1].size(); ++port) {
            if (const Value& input = m_inputPorts[1][port].value; !fitsDeclaration(inputs[port].shape, input))
                return formatted(Tr::tr("The models do not take the same inputs: \"%1\" is declared as %2, "
                                        "but was given %3."),
                                 input.key, input.tensor.shape, inputs[port].shape) +
                       ' ';
        }
        return {};
    }

    void runB(bool isFirst)
    {
        std::optional<std::vector<Tensor>> inputs = inputsOfB();
        if (inputs && isFirst && m_comparison.layoutsDiffer && m_comparison.a.runs()) {
            chooseInputOrders(*inputs);
            inputs = inputsOfB();
        }
        if (inputs && m_comparison.isIsolated && isFirst)
            isolate(*inputs);
        if (!inputs || (m_isolated && !addFedInputs(*inputs)))
            return;
        const QString error =
            m_models[1]->run(*inputs, m_plan.resetsState, [this](int member, const Tensor& tensor) {
                if (const int pair = m_pairOfMember[1][member]; m_reference[pair].hasValues())
                    m_accumulator.add(pair, m_reference[pair], tensor);
            });
        if (!error.isEmpty())
            noteError(misfitAmong(*inputs) + error);
    }

    const Comparison& m_comparison;
    const RunPlan& m_plan;
    const RunnerFactory& m_makeRunner;
    int m_threads;
    ResultAccumulator m_accumulator;
    // These four are by side.
    std::array<std::vector<int>, 2> m_pairOfMember;
    std::array<std::vector<Port>, 2> m_inputPorts;
    std::array<std::unique_ptr<WatchedModel>, 2> m_models;
    std::array<std::vector<FeedPtr>, 2> m_stored;
    /// The current item's inputs, and A's tensors by pair.
    std::vector<Tensor> m_given;
    std::vector<Tensor> m_reference;
    /// By pair and side, where they differ.
    std::map<std::size_t, std::array<ChannelFactors, 2>> m_factors;
    std::optional<IsolatedModel> m_isolated;
    std::vector<Shape> m_shapesInB;
    struct InputOrder {
        Shape shape;
        AxisOrder order;
    };
    /// By input of B, where values had to decide.
    std::map<std::size_t, InputOrder> m_inputOrders;
};

} // namespace

ComparisonResult compareSides(const Comparison& comparison, const RunnerFactory& makeRunner,
                              const Progress& progress, const PairWatcher& watcher)
{
    return Comparer(comparison, makeRunner, watcher).run(progress);
}

} // namespace netloupe
