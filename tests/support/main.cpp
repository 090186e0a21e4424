#include "tests/support/Suite.h"

#include <QCoreApplication>

// The linker takes this only for test programs that have no main() of their own.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return netloupe::test::runSuites(argc, argv);
}
