#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

namespace netloupe {

/// Thrown out of Progress::report when the work is no longer wanted. It is not an Error: nobody reads it.
class Cancelled : public std::exception {};

/// Where slow work says how far it is. Each report is also the point at which the work is cancelled.
class Progress {
public:
    /// Takes the share done, from 0 to 1, on any thread; throws Cancelled to stop the work.
    using Listener = std::function<void(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    void report(std::int64_t done, std::int64_t total) const
    {
        if (m_listener)
            m_listener(total > 0 ? double(done) / double(total) : 0.0);
    }

    /// The progress of a step that covers `size` units of `total`, from `start`. It must not outlive this.
    Progress part(std::int64_t start, std::int64_t size, std::int64_t total) const
    {
        if (!m_listener || total <= 0)
            return *this;
        return Progress(
            [=, this](double share) { m_listener((double(start) + share * double(size)) / double(total)); });
    }

private:
    Listener m_listener;
};

} // namespace netloupe
