#pragma once

#include "tests/widgets/Driver.h"

#include "io/workspace/SessionFolder.h"
#include "widgets/window/SessionKeeper.h"

namespace netloupe::test {

/// A window as the program starts it, with its journals and sessions below `data`. One that is destroyed
/// without being closed leaves what a killed one does.
class StartedWindow : public Driver {
public:
    explicit StartedWindow(const QString& data, const QStringList& files = {});

    /// Waits until the session on disk has caught up with the window.
    void awaitStoring();
    QStringList fileNames() const;

    std::optional<SessionKeeper> session;
};

/// All of a file, or of the files below a folder with their names.
QByteArray contentOf(const QString& path);
void copyFixture(const QString& name, const QString& target);

/// The main() of a child process that works on the file until it is killed at this moment.
void workUntilKilled(const QString& moment, const QString& data, const QString& path);

} // namespace netloupe::test
