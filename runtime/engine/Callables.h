#pragma once

#include <concepts>
#include <memory>
#include <utility>

// Two stand-ins for std::function. Kernels make hundreds of closures, which these compile much faster.
namespace netloupe::interpreter {

template <class Signature>
class FunctionRef;

/// Refers to a function object that outlives it, as a parameter does.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <std::invocable<Arguments...> Function>
    FunctionRef(const Function& function)
        : m_function(static_cast<const void*>(&function)),
          m_call([](const void* stored, Arguments... arguments) -> Result {
              return (*static_cast<const Function*>(stored))(arguments...);
          })
    {
    }

    Result operator()(Arguments... arguments) const { return m_call(m_function, arguments...); }

private:
    const void* m_function;
    Result (*m_call)(const void*, Arguments...);
};

/// Computes a prepared node's outputs. It owns its closure, which may keep state such as packed weights.
class Eval {
public:
    Eval() = default;

    template <std::invocable Function>
    Eval(Function function)
        : m_closure(new Function(std::move(function)),
                    [](void* stored) { delete static_cast<Function*>(stored); }),
          m_call([](void* stored) { (*static_cast<Function*>(stored))(); })
    {
    }

    void operator()() const { m_call(m_closure.get()); }
    bool isSet() const { return m_call != nullptr; }

private:
    std::unique_ptr<void, void (*)(void*)> m_closure{nullptr, nullptr};
    void (*m_call)(void*) = nullptr;
};

} // namespace netloupe::interpreter
