import sys
from pathlib import Path

import psutil
import pytest
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

from tests.driving import needs_no_port


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, kernels may need TCP")
def test_a_notebooks_kernel_needs_no_port_after_a_restart_and_leaves_nothing_behind():
    kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME)
    folder = Path(kernel.km.connection_file).parent
    try:
        kernel.restart()
        kernel.kc.wait_for_ready(timeout=60)
        assert needs_no_port(psutil.Process(kernel.km.provisioner.pid))
    finally:
        kernel.stop()
    assert not folder.exists()
