#pragma once

#include "model/core/Progress.h"

#include <QObject>

#include <memory>

namespace netloupe {

/// A slot for one piece of slow work. Starting again, or destroying the slot, cancels what is running, and
/// its result is never delivered. Work runs on another thread, so it must capture by value; callbacks run on
/// this one.
class Job : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString& message)>;

    Job() = default;
    ~Job() override;

    /// `work(const Progress&)` gives a value for `done`.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed)
    {
        launch(
            [work = std::move(work),
             done = std::move(done)](const Progress& progress) -> std::function<void()> {
                auto result = std::make_shared<decltype(work(progress))>(work(progress));
                return [result, done] { done(std::move(*result)); };
            },
            std::move(failed));
    }

    void cancel();
    bool isRunning() const { return m_state != nullptr; }

    /// Whether no job anywhere is still to deliver.
    static bool allIdle();
    /// Waits for the threads of cancelled jobs; call it before the application object goes.
    static void finishAll();

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double share);

private:
    struct State;

    void launch(std::function<std::function<void()>(const Progress&)> work, Failed failed);
    void release();

    std::shared_ptr<State> m_state;
};

} // namespace netloupe
