#include "tests/widgets/demo/DemoContainer.h"

#include <cstdio>
#include <exception>

// Writes the container that the documentation's picture shows, into the current folder.
int main()
{
    try {
        netloupe::test::writeDemoContainer("detector.popef", "recordings.popef", "none");
    } catch (const std::exception& exception) {
        std::puts(exception.what());
        return 1;
    }
}
