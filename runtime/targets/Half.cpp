#include "runtime/compute/Simd.h"
#include "runtime/engine/Session.h"
#include "runtime/targets/Devices.h"

#include <QScopeGuard>

#include <atomic>

// A GPU delegate keeps weights and activations as float16. Sums inside a node stay in float32 here.
namespace netloupe::interpreter {
namespace {

class HalfNode {
public:
    HalfNode(const Call& call, Eval reference) : m_session(call.session()), m_reference(std::move(reference))
    {
        for (int position = 0; position < call.inputCount(); ++position) {
            const Operand* input = call.optionalInput(position);
            if (input && input->type() == ElementType::Float32 && !input->declared().isVariable &&
                std::ranges::count(m_inputs, input, &Input::operand) == 0)
                m_inputs.push_back({input});
        }
        for (int position = 0; position < call.outputCount(); ++position) {
            if (call.declaredType(position) == ElementType::Float32)
                m_outputs.push_back(&call.openOutput(position));
        }
    }

    void operator()()
    {
        for (Input& input : m_inputs) {
            if (!input.rounded)
                input.rounded = roundedCopy(*input.operand);
        }
        exchangeInputs();
        const auto restore = qScopeGuard([this] {
            exchangeInputs();
            for (Input& input : m_inputs)
                input.rounded = input.operand->isFixed() ? input.rounded : nullptr;
        });
        m_reference();
        for (Operand* output : m_outputs) {
            round(*output, output->write<float>(), output->write<float>());
            output->markAsHalves();
        }
    }

private:
    struct Input {
        const Operand* operand;
        /// Kept for a constant.
        Buffer rounded;
    };

    /// Nodes on the CPU go on seeing the unrounded values.
    void exchangeInputs()
    {
        for (Input& input : m_inputs)
            input.rounded = input.operand->exchange(input.rounded);
    }

    Buffer roundedCopy(const Operand& input) const
    {
        if (input.holdsHalves())
            return input.values();
        Buffer copy = m_session.machine().memory.allocate(input.bytes());
        round(input, elementsOf<float>(input.values()), elementsOf<float>(copy));
        return copy;
    }

    void round(const Operand& operand, const float* from, float* to) const
    {
        // Threads take whole vectors, since each reads to the end of its last one.
        constexpr std::int64_t block = 64;
        std::atomic<bool> overflowed = false;
        m_session.machine().threads.forEachRange(
            (operand.count() + block - 1) / block, block / 2, [&](std::int64_t first, std::int64_t end) {
                const std::int64_t count = std::min(end * block, operand.count()) - first * block;
                if (simdLoops().roundToHalves(from + first * block, count, to + first * block))
                    overflowed = true;
            });
        if (overflowed && m_session.overflow.isEmpty())
            m_session.overflow =
                formatted(Tr::tr("\"%1\" overflows float16, whose largest value is 65504."), operand.name());
    }

    Session& m_session;
    Eval m_reference;
    std::vector<Input> m_inputs;
    std::vector<Operand*> m_outputs;
};

} // namespace

const Device halfDevice{
    [](const Call&, const Operand&, const Operand&) {
        return LayerRounding{.inputs = LayerRounding::Inputs::Unrounded};
    },
    [](Call& call, Eval reference) -> Eval { return HalfNode(call, std::move(reference)); }};

} // namespace netloupe::interpreter
