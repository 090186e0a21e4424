#include "tests/support/Suite.h"

#include "model/core/InOrder.h"

#include <atomic>
#include <thread>

using namespace netloupe;
using namespace netloupe::test;

class InOrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sequelsComeInOrderOnTheCallersThread()
    {
        for (const int threads : {1, 2, 5}) {
            std::atomic<std::int64_t> done = 0;
            std::atomic<bool> isFarAhead = false;
            bool isInTurn = true;
            forEachInOrder(
                2000, threads, [&, caller = std::this_thread::get_id()](std::int64_t index, int) -> Sequel {
                    if (index > done + 2L * threads)
                        isFarAhead = true;
                    return [&, index, caller] {
                        isInTurn = isInTurn && index == done && std::this_thread::get_id() == caller;
                        return ++done < 1500;
                    };
                });
            QCOMPARE(done.load(), 1500);
            QVERIFY(isInTurn && !isFarAhead);
        }
    }

    void aFailureWaitsForItsTurn()
    {
        int done = 0;
        QCOMPARE(errorOf([&] {
                     forEachInOrder(100, 4, [&](std::int64_t index, int) -> Sequel {
                         if (index >= 40)
                             fail("%1", index);
                         return [&] { return ++done > 0; };
                     });
                 }),
                 "40");
        QCOMPARE(done, 40);
    }
};

NETLOUPE_SUITE(InOrderTest)
#include "tst_inorder.moc"
