#pragma once

#include "model/compare/ComparedSide.h"
#include "model/run/Carry.h"
#include "model/run/Runner.h"

#include <functional>

namespace netloupe {

/// A side's model, which hands each wanted member to a function once for each run.
class WatchedModel final : private RunObserver {
public:
    using Take = std::function<void(int member, const Tensor&)>;

    /// `pairOfMember` is negative for those that are not wanted.
    WatchedModel(const ComparedSide& side, std::unique_ptr<Runner> runner,
                 const std::vector<int>& pairOfMember, CarriedState state)
        : m_side(side), m_runner(std::move(runner)), m_pairOfMember(pairOfMember), m_state(std::move(state))
    {
    }

    /// Gives what went wrong; all that could be computed has then been taken.
    QString run(std::vector<Tensor> inputs, bool resetsState, const Take& take)
    {
        m_take = &take;
        m_isTaken.assign(m_side.members.size(), false);
        try {
            if (resetsState)
                m_runner->resetState();
            else
                m_state.giveTo(inputs);
            takePorts(inputs, &ComparedSide::Member::input);
            const std::vector<Tensor> outputs = m_runner->run(inputs, this);
            takePorts(outputs, &ComparedSide::Member::output);
            m_state.takeFrom(outputs);
        } catch (const Error& error) {
            return m_side.document->name + ": " + error.message();
        }
        return {};
    }

private:
    bool wants(const Place& value) const override
    {
        const int member = m_side.memberAt(value);
        return member >= 0 && m_pairOfMember[member] >= 0;
    }
    void valueComputed(const Place& value, const Tensor& tensor) override
    {
        takeOnce(m_side.memberAt(value), tensor);
    }
    void nodeFinished(const Place&, std::chrono::nanoseconds) override {}

    void takeOnce(int member, const Tensor& tensor)
    {
        if (m_pairOfMember[member] >= 0 && !m_isTaken[member] && tensor.hasValues() &&
            tensor.type != ElementType::Variant) {
            m_isTaken[member] = true;
            (*m_take)(member, tensor);
        }
    }

    void takePorts(std::span<const Tensor> tensors, int ComparedSide::Member::* position)
    {
        for (int member = 0; member < std::ssize(m_side.members); ++member) {
            if (const int port = m_side.members[member].*position; port >= 0)
                takeOnce(member, tensors[port]);
        }
    }

    const ComparedSide& m_side;
    std::unique_ptr<Runner> m_runner;
    const std::vector<int>& m_pairOfMember;
    CarriedState m_state;
    const Take* m_take = nullptr;
    std::vector<bool> m_isTaken;
};

} // namespace netloupe
