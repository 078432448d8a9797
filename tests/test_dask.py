import pandas as pd
from dask.distributed import Client, LocalCluster

from lucie_widget import simulate


def test_a_dask_cluster_gives_the_serial_result():
    def last_move(position):
        return ["redeal", *position.legal_moves()][-1]

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        for strategy in ("best", last_move):
            spread = simulate("trefoil", strategy, range(1, 71), executor=client.get_executor())
            assert spread == simulate("trefoil", strategy, range(1, 71))
    assert list(pd.DataFrame(spread.rows)) == ["deal", "won", "score", "moves", "redeals"]
