a10-profile:
  title: PantheonSim a10 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/2c7894d79a0c0b3891a74f29931a0fcb00557fcc/nvidia/profiles/a10.yaml
  kind: device-report
a10-query:
  title: Stored deviceQuery text of NVIDIA A10 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A10_deviceQuery.py
  kind: unconfirmed
a10-smi:
  title: Stored nvidia-smi text of NVIDIA A10 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A10_smi.py
  kind: unconfirmed
a100-40gb-pcie-mt4g:
  title: MT4G report of NVIDIA A100-PCIE-40GB
  url: https://github.com/caps-tum/mt4g/blob/4cc55662a9541a40e91909c61d543c524ae04fcb/sample_results/NVIDIA%20A100-PCIE-40GB/README.md
  kind: device-report
a100-80gb-pcie-profile:
  title: PantheonSim a100-80gb-pcie profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/a100-80gb-pcie.yaml
  kind: third-party
  via: NVIDIA A100 datasheet and product page
a100-80gb-pcie-report:
  title: deviceQuery listing of an A100 80GB PCIe
  url: https://github.com/WFU-HPC/deac-docs/blob/a74e3a194600a8955295e804a5187895a581ec45/source/cluster-gpu.rst
  kind: device-report
a100-profile:
  title: PantheonSim a100 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/1f9730c34dd2753092a447cf2d8e5c3e55ff8985/nvidia/profiles/a100.yaml
  kind: device-report
a100-query:
  title: Stored deviceQuery text of NVIDIA A100-SXM4-80GB in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A100SXMx4_deviceQuery.py
  kind: unconfirmed
a100-report:
  title: deviceQuery listing of an A100-SXM4-80GB
  url: https://gist.github.com/gengwg/3520df2ebf8872e5ee4818367e3a4122
  kind: device-report
a100-smi:
  title: Stored nvidia-smi text of NVIDIA A100-SXM4-80GB in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A100SXMx4_smi.py
  kind: unconfirmed
a100-sxm4-40gb-profile:
  title: PantheonSim a100-sxm4-40gb profile
  url: https://github.com/pantheongpu/pantheonsim/blob/1f9730c34dd2753092a447cf2d8e5c3e55ff8985/nvidia/profiles/a100-sxm4-40gb.yaml
  kind: device-report
a10g-profile:
  title: PantheonSim a10g profile
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/a10g.yaml
  kind: device-report
a40-profile:
  title: PantheonSim a40 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/1f9730c34dd2753092a447cf2d8e5c3e55ff8985/nvidia/profiles/a40.yaml
  kind: third-party
  via: NVIDIA Ampere GA102 whitepaper
a40-query:
  title: Stored deviceQuery text of NVIDIA A40 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A40x10_deviceQuery.py
  kind: unconfirmed
a40-smi:
  title: Stored nvidia-smi text of NVIDIA A40 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/A40x10_smi.py
  kind: unconfirmed
aiconfigurator:
  title: NVIDIA AIConfigurator system files
  url: https://github.com/ai-dynamo/aiconfigurator/tree/095f58a51c4ca8e61b66ec108d86f223f8d559ce/aic-core/src/aiconfigurator_core/systems
  kind: vendor
automodel:
  title: NVIDIA NeMo Automodel, table of peak figures
  url: https://github.com/NVIDIA-NeMo/Automodel/blob/36044ad3d139363fb6c73c24af2e7c6b65ec52f6/nemo_automodel/_transformers/mfu.py
  kind: vendor
  via: the verl project's table
b300-quotes:
  title: PantheonSim B300 profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/5daffc31be331d8fc39610ea99fb59e24429ee06/nvidia/profiles/b300.yaml
  kind: third-party
  via: NVIDIA blog, Inside NVIDIA Blackwell Ultra
baseten:
  title: Baseten, NVIDIA A10 vs A10G for ML model inference
  url: https://www.baseten.co/blog/nvidia-a10-vs-a10g-for-ml-model-inference/
  kind: third-party
  via: NVIDIA and AWS datasheets
blackwell-launch:
  title: Club386, report of the Blackwell launch
  url: https://www.club386.com/?p=68303
  kind: third-party
  via: NVIDIA's announcement
bw-datasheet:
  title: Transcription of the per-GPU table of the Blackwell datasheet, zdszero.github.io
  url: https://zdszero.github.io/Computer/Artificial_Intelligence/Hardware.html
  kind: third-party
  via: NVIDIA Blackwell datasheet
calculator:
  title: xmartlabs CUDA occupancy calculator
  url: https://github.com/xmartlabs/cuda-calculator/blob/10380ec0fa2e7ee15692876a4d9475e8928336e3/js/calculator.js
  kind: third-party
cccl:
  title: nvidia-cuda-cccl 13.3.5.0.6, cuda/__device/arch_traits.h and the tcgen05 PTX wrappers
  url: https://developer.nvidia.com/cuda-zone
  kind: vendor
computerbase-9800:
  title: ComputerBase, June 2008 report on the GeForce 9800 GTX+ (in German)
  url: https://computerbase.de/2008-06/geforce-9800-gtx-plus-kommt-mit-g92b-in-55-nm
  kind: third-party
cuda129-notes:
  title: News report on the end of Maxwell, Pascal and Volta support
  url: https://www.inkl.com/news/nvidia-to-drop-cuda-support-for-maxwell-pascal-and-volta-gpus-with-the-next-major-toolkit-release
  kind: third-party
  via: CUDA 12.9 release notes
cudnn-107:
  title: cudnn-frontend pull request 576
  url: https://github.com/NVIDIA/cudnn-frontend/pull/576
  kind: vendor
cutlass-docs:
  title: CUTLASS Blackwell functionality guide
  url: https://github.com/NVIDIA/cutlass/blob/7107b05535f8977f5ecb9d01ee203205b1fd9bc4/media/docs/cpp/blackwell_functionality.md
  kind: vendor
cutlass-dsl:
  title: nvidia-cutlass-dsl-libs-core 4.9.0
  url: https://github.com/NVIDIA/cutlass
  kind: vendor
exxact-4500:
  title: Exxact, RTX PRO 4500 Blackwell Server Edition benchmark
  url: https://www.exxactcorp.com/blog/benchmark/nvidia-rtx-pro-4500-blackwell-llm-inference-benchmark
  kind: third-party
flashinfer-107:
  title: FlashInfer pull request 4849
  url: https://github.com/flashinfer-ai/flashinfer/pull/4849
  kind: third-party
gb10-news:
  title: Ferra.ru report on the GB10, August 2025
  url: https://www.ferra.ru/news/techlife/nvidia-predstavila-superchip-gb10-grace-blackwell-20-arm-yadrami-i-gpu-blackwell-27-08-2025.htm
  kind: third-party
gb10-peak:
  title: huggingface.js pull request 1861
  url: https://github.com/huggingface/huggingface.js/pull/1861
  kind: third-party
  via: NVIDIA DGX Spark product page
gb10-quotes:
  title: PantheonSim GB10 profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/c49597da9e9e538a19651618f94fd2bc3dd2a1e2/nvidia/profiles/gb10.yaml
  kind: third-party
  via: NVIDIA DGX Spark hardware overview
gb10-report:
  title: deviceQuery of a DGX Spark, Kubesimplify blog
  url: https://blog.kubesimplify.com/blog/day-3-the-dgx-spark-unpacked-gb10-unified-memory-sm-121-and-the-one-reason-this-hardware-exists
  kind: device-report
gh200-120gb-report:
  title: deviceQuery listing of a GH200 120GB
  url: https://github.com/rahulsteiger/rahulsteiger.github.io/blob/04da6f4126726a58ce2d4917b7e8296d4bebadb4/_posts/2025-10-12-cuda-programming.md
  kind: device-report
gh200-profile:
  title: PantheonSim GH200 480GB profile
  url: https://github.com/pantheongpu/pantheonsim/blob/20f54d402de925bdb2dad6f0576a2ccccb91c4f1/nvidia/profiles/gh200-480gb.yaml
  kind: device-report
gls:
  title: Stored deviceQuery and nvidia-smi text of GH200, H100 NVL, H200 and RTX 5090 in thamada/gls
  url: https://github.com/thamada/gls/tree/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls
  kind: unconfirmed
gmasse:
  title: GPU specs collected by gmasse
  url: https://github.com/gmasse/gpu-specs/blob/578a5d7c9d148158822069ce2b43bab0133ff306/data/specs.json
  kind: third-party
  via: NVIDIA datasheets and TechPowerUp
gmasse-2:
  title: gmasse/gpu-specs table
  url: https://github.com/gmasse/gpu-specs/blob/578a5d7c9d148158822069ce2b43bab0133ff306/specs.md
  kind: third-party
gpu-datasheet:
  title: astroC86/gpu-datasheet table
  url: https://github.com/astroC86/gpu-datasheet/blob/HEAD/README.md
  kind: third-party
  via: NVIDIA H800 datasheet
gts250-report:
  title: deviceQuery of a GeForce GTS 250 (compute capability 1.1)
  url: https://github.com/thejesusbr/GPU-Color2Gray/blob/65696c72ce86c7b2d7c6437f01ac3fe6b1151b0c/deviceQuery.txt
  kind: device-report
guide:
  title: CUDA Programming Guide, Compute Capabilities appendix (Markdown copy of May 2026, before 10.7 was added)
  url: https://github.com/slowlyC/agent-gpu-skills/blob/a386c05696eab35ece117ee3d4a72b095b795b5c/cuda_skill/references/cuda-guide/05-appendices/compute-capabilities.md
  kind: vendor
  via: NVIDIA CUDA Programming Guide
guide-clusters:
  title: CUDA Programming Guide, thread block clusters (Markdown copy of May 2026)
  url: https://github.com/slowlyC/agent-gpu-skills/tree/a386c05696eab35ece117ee3d4a72b095b795b5c/cuda_skill/references/cuda-guide
  kind: vendor
  via: NVIDIA CUDA Programming Guide
h100-nvl-mt4g:
  title: MT4G report of NVIDIA H100 NVL
  url: https://github.com/caps-tum/mt4g/blob/4cc55662a9541a40e91909c61d543c524ae04fcb/sample_results/NVIDIA%20H100%20NVL/README.md
  kind: device-report
h100-nvl-quotes:
  title: PantheonSim H100 NVL profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/h100-nvl.yaml
  kind: third-party
  via: NVIDIA H100 product page
h100-pcie-profile:
  title: PantheonSim H100 PCIe profile
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/h100-pcie.yaml
  kind: device-report
h100-profile:
  title: PantheonSim H100 SXM5 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/0d476aeaf73162e0a50bd05bc9175a9a6866c930/nvidia/profiles/h100.yaml
  kind: device-report
h100-report:
  title: deviceQuery listing of an H100 SXM5
  url: https://github.com/LandonTClipp/LandonTClipp.github.io/blob/871d17a2aa736325b5be8d27a1b8d5652f32676b/docs/blog/posts/2025-10-21-gpu-containers-as-a-service.md
  kind: device-report
h20-report:
  title: H20 device properties in AutoMegaKernel pull request 3
  url: https://github.com/RightNow-AI/AutoMegaKernel/pull/3
  kind: device-report
h200-nvl-quotes:
  title: PantheonSim H200 NVL profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/h200-nvl.yaml
  kind: third-party
  via: NVIDIA H200 product page
h200-smi:
  title: nvidia-smi capture of an H200 in nvidia_gpu_exporter
  url: https://github.com/utkuozdemir/nvidia_gpu_exporter/blob/e656cd81a180e7e0e7862b53c9acd4c2fb0f590b/internal/captures/linux-x86_64__nvidia-h200__590.48.01.txt
  kind: device-report
h200-torch:
  title: PyTorch device properties of an H200
  url: https://github.com/ai-bot-pro/achatbot/blob/c2b101be73f902083eae8b2363885f40d2f7b31f/deploy/modal/src/llm/vllm/vlm/skywork_r1v.py
  kind: device-report
heise-9800:
  title: heise online, report on the GeForce 9800 GTX+ (in German)
  url: https://heise.de/-215368
  kind: third-party
hopper-blog:
  title: NVIDIA Hopper Architecture In-Depth, A100 column of the comparison table (read in an archived copy)
  url: https://developer.nvidia.com/blog/nvidia-hopper-architecture-in-depth/
  kind: vendor
hpctech-h100:
  title: HPC TECH, H100 SXM and PCIe specification table
  url: https://archive-lib.hpctech.co.jp/gpuproduct/nvidia-h100.html
  kind: third-party
infersim:
  title: Alibaba InferSim, hardware table
  url: https://github.com/alibaba/InferSim/blob/f2293dab6d23fe2780356eb71e0ffc3b4baf61dd/hardware/gpu.py
  kind: third-party
l4-profile:
  title: PantheonSim l4 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/3fd80db7cfa577bb196045cb016a177de068ea4b/nvidia/profiles/l4.yaml
  kind: device-report
l4-query:
  title: Stored deviceQuery text of NVIDIA L4 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/L4_deviceQuery.py
  kind: unconfirmed
l4-report:
  title: deviceQuery listing of an L4
  url: https://github.com/Alawaji214/GPU-Median-Blurring/blob/bf99fd634813a709d4da93d08e0fe80239ff9352/README.md
  kind: device-report
l4-smi:
  title: Stored nvidia-smi text of NVIDIA L4 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/L4_smi.py
  kind: unconfirmed
l40-profile:
  title: PantheonSim l40 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/162f2c793b415c29f2329121291d522a6b952098/nvidia/profiles/l40.yaml
  kind: third-party
  via: NVIDIA Ada whitepaper and L40 product page
l40s-profile:
  title: PantheonSim l40s profile
  url: https://github.com/pantheongpu/pantheonsim/blob/20aba6036e2d1b1a6ac56fa0b37e0148d39e1e27/nvidia/profiles/l40s.yaml
  kind: device-report
l40s-query:
  title: Stored deviceQuery text of NVIDIA L40S in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/L40S_deviceQuery.py
  kind: unconfirmed
l40s-report:
  title: Device query of an L40S, by a Rust port of deviceQuery
  url: https://github.com/alvarobartt/cuda-device-query/blob/785c09f81d56cedba22460cb643b23ae0e1ba3b3/README.md
  kind: device-report
l40s-smi:
  title: Stored nvidia-smi text of NVIDIA L40S in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/L40S_smi.py
  kind: unconfirmed
leetcuda-hgemm:
  title: LeetCUDA HGEMM notes
  url: https://github.com/xlite-dev/LeetCUDA/blob/cb6a0497e829741fc5e3ad5e43a5beed0d85edcd/kernels/hgemm/README.md
  kind: third-party
leetcuda-sgemm:
  title: LeetCUDA SGEMM notes
  url: https://github.com/xlite-dev/LeetCUDA/blob/cb6a0497e829741fc5e3ad5e43a5beed0d85edcd/kernels/sgemm/README.md
  kind: third-party
lightning:
  title: PyTorch Lightning peak throughput table
  url: https://github.com/Lightning-AI/pytorch-lightning/blob/7f0c3436cd3f6ad3753125672024fc415cbcb414/src/lightning/fabric/utilities/throughput.py
  kind: third-party
  via: NVIDIA datasheets and architecture whitepapers
llm-c:
  title: llm.c peak throughput table
  url: https://github.com/karpathy/llm.c/blob/f1e2ace651495b74ae22d45d1723443fd00ecd3a/llmc/mfu.h
  kind: third-party
  via: NVIDIA architecture whitepapers
lockwood-b200:
  title: Glenn Lockwood, B200 notes
  url: https://glennklockwood.com/garden/processors/B200
  kind: third-party
lockwood-b300:
  title: Glenn Lockwood, B300 notes
  url: https://glennklockwood.com/garden/processors/B300
  kind: third-party
lockwood-h100:
  title: Glenn Lockwood, H100 notes
  url: https://glennklockwood.com/garden/processors/h100
  kind: third-party
maxq-quotes:
  title: PantheonSim RTX PRO 6000 Max-Q profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/1d24f3456e2e2c94efc3c1a5055b067a03abec42/nvidia/profiles/rtx-pro-6000-max-q.yaml
  kind: third-party
  via: NVIDIA Max-Q datasheet and RTX Blackwell whitepaper
mig-guide:
  title: NVIDIA Multi-Instance GPU User Guide, supported GPUs
  url: https://docs.nvidia.com/datacenter/tesla/mig-user-guide/supported-gpus.html
  kind: vendor
modal-b200:
  title: nvidia-smi capture of a B200 in the Modal GPU Glossary
  url: https://github.com/modal-labs/gpu-glossary/blob/ec7919a49dc8a06818fb17fea6b1f737ed7f7007/gpu-glossary/host-software/nvidia-smi.md
  kind: device-report
nv-driver:
  title: NVIDIA open GPU kernel modules 595.45.04, table of compatible GPUs
  url: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/df1c9a3de2be4b130f4fc7680f7198193d8ac6ad/README.md
  kind: vendor
occupancy:
  title: nvidia-cuda-runtime 13.5.76, cuda_occupancy.h and driver_types.h
  url: https://developer.nvidia.com/cuda-zone
  kind: vendor
orin-report:
  title: deviceQuery listing of a Jetson AGX Orin Industrial in meta-tegra pull request 2088
  url: https://github.com/OE4T/meta-tegra/pull/2088
  kind: device-report
p100-pcie-report:
  title: deviceQuery listing of a Tesla P100-PCIE-16GB
  url: https://github.com/WFU-HPC/deac-wiki/blob/bb67a2d9a3760279cd8f9b4b4e4e429edc40d07d/source/information/GPU_Computing.md
  kind: device-report
p40-clpeak:
  title: clpeak result of a Tesla P40
  url: https://github.com/krrishnarraj/clpeak/blob/063804c6becd662731ec7dec2e74ab9103c0c0fd/results/NVIDIA_CUDA/Tesla_P40.log
  kind: device-report
paderborn-a100:
  title: Paderborn Center for Parallel Computing, NVIDIA A100 40GB with NVLINK
  url: https://upb-pc2.atlassian.net/wiki/spaces/PC2DOK/pages/1900609/NVIDIA+A100+40GB+with+NVLINK
  kind: third-party
pro4500-profile:
  title: PantheonSim RTX PRO 4500 Server Edition profile
  url: https://github.com/pantheongpu/pantheonsim/blob/5daffc31be331d8fc39610ea99fb59e24429ee06/nvidia/profiles/rtx-pro-4500.yaml
  kind: device-report
pro6000-quotes:
  title: PantheonSim RTX PRO 6000 profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/1d24f3456e2e2c94efc3c1a5055b067a03abec42/nvidia/profiles/rtx-pro-6000.yaml
  kind: third-party
  via: NVIDIA RTX Blackwell whitepaper and product page
pro6000s-profile:
  title: PantheonSim RTX PRO 6000 Server Edition profile
  url: https://github.com/pantheongpu/pantheonsim/blob/5daffc31be331d8fc39610ea99fb59e24429ee06/nvidia/profiles/rtx-pro-6000-server.yaml
  kind: device-report
pro6000s-quotes:
  title: PantheonSim RTX PRO 6000 Server Edition profile (the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/5daffc31be331d8fc39610ea99fb59e24429ee06/nvidia/profiles/rtx-pro-6000-server.yaml
  kind: third-party
  via: NVIDIA Server Edition product page and RTX Blackwell whitepaper
ptx:
  title: PTX ISA 9.2 with its release history (Markdown copy of May 2026)
  url: https://github.com/slowlyC/agent-gpu-skills/tree/a386c05696eab35ece117ee3d4a72b095b795b5c/cuda_skill/references/ptx-docs
  kind: vendor
  via: NVIDIA PTX ISA
rtx-a5000-profile:
  title: PantheonSim rtx-a5000 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/2a570fe46e162833e01a454398250807ec34e687/nvidia/profiles/rtx-a5000.yaml
  kind: third-party
  via: NVIDIA RTX A5000 datasheet
rtx-a6000-query:
  title: Stored deviceQuery text of NVIDIA RTX A6000 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX_A6000_x9_deviceQuery.py
  kind: unconfirmed
rtx-a6000-report:
  title: deviceQuery listing of an RTX A6000
  url: https://hpc-community.unige.ch/t/3741
  kind: device-report
rtx-a6000-smi:
  title: Stored nvidia-smi text of NVIDIA RTX A6000 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX_A6000_x9_smi.py
  kind: unconfirmed
rtx2080ti-mt4g:
  title: MT4G report of NVIDIA GeForce RTX 2080 Ti
  url: https://github.com/caps-tum/mt4g/blob/4cc55662a9541a40e91909c61d543c524ae04fcb/sample_results/NVIDIA%20GeForce%20RTX%202080%20Ti/README.md
  kind: device-report
rtx2080ti-profile:
  title: PantheonSim rtx2080ti profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/014e1c5fef2386560b9fc8584d290dd1f810b1d8/nvidia/profiles/rtx2080ti.yaml
  kind: third-party
  via: NVIDIA Turing whitepaper
rtx3060-profile:
  title: PantheonSim rtx3060 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/2acd21dba02a2ee5c3503fc468f6e334d1b9d7f6/nvidia/profiles/rtx3060.yaml
  kind: device-report
rtx3060-query:
  title: deviceQuery listing of a GeForce RTX 3060
  url: https://github.com/lshmouse/ai-playground/blob/8d53c66400a07d9b9bb11a936526926b8943e4d0/experimental/cuda_example/README.md
  kind: device-report
rtx3070-profile:
  title: PantheonSim rtx3070 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/2a570fe46e162833e01a454398250807ec34e687/nvidia/profiles/rtx3070.yaml
  kind: third-party
  via: NVIDIA Ampere GA102 whitepaper
rtx3070-query:
  title: Stored deviceQuery text of NVIDIA GeForce RTX 3070 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3070_deviceQuery.py
  kind: unconfirmed
rtx3070-smi:
  title: Stored nvidia-smi text of NVIDIA GeForce RTX 3070 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3070_smi.py
  kind: unconfirmed
rtx3080-query:
  title: Stored deviceQuery text of NVIDIA GeForce RTX 3080 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3080_deviceQuery.py
  kind: unconfirmed
rtx3080-smi:
  title: Stored nvidia-smi text of NVIDIA GeForce RTX 3080 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3080_smi.py
  kind: unconfirmed
rtx3080ti-profile:
  title: PantheonSim rtx3080ti profile
  url: https://github.com/pantheongpu/pantheonsim/blob/3387c320175b9f8f31579a9aa7794fd91e9f111b/nvidia/profiles/rtx3080ti.yaml
  kind: device-report
rtx3090-profile:
  title: PantheonSim rtx3090 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/40d38135b3efdf664f0c788594e74c74df808c26/nvidia/profiles/rtx3090.yaml
  kind: third-party
  via: NVIDIA Ampere GA102 whitepaper
rtx3090-query:
  title: Stored deviceQuery text of NVIDIA GeForce RTX 3090 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3090_deviceQuery.py
  kind: unconfirmed
rtx3090-report:
  title: deviceQuery listing of a GeForce RTX 3090
  url: https://github.com/Infatoshi/auto/blob/744a855fdcbfb5f56fae76ea26735c0a9be511f5/deviceQuery_output.txt
  kind: device-report
rtx3090-smi:
  title: Stored nvidia-smi text of NVIDIA GeForce RTX 3090 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX3090_smi.py
  kind: unconfirmed
rtx4000-ada-query:
  title: Stored deviceQuery text of NVIDIA RTX 4000 Ada Generation in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4000Ada_deviceQuery.py
  kind: unconfirmed
rtx4000-ada-smi:
  title: Stored nvidia-smi text of NVIDIA RTX 4000 Ada Generation in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4000Ada_smi.py
  kind: unconfirmed
rtx4060ti-query:
  title: Stored deviceQuery text of NVIDIA GeForce RTX 4060 Ti in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4060Ti_deviceQuery.py
  kind: unconfirmed
rtx4060ti-smi:
  title: Stored nvidia-smi text of NVIDIA GeForce RTX 4060 Ti in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4060Ti_smi.py
  kind: unconfirmed
rtx4080-profile:
  title: PantheonSim rtx4080 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/40d38135b3efdf664f0c788594e74c74df808c26/nvidia/profiles/rtx4080.yaml
  kind: third-party
  via: NVIDIA Ada whitepaper
rtx4080-super-smi:
  title: nvidia-smi capture of a GeForce RTX 4080 SUPER
  url: https://github.com/utkuozdemir/nvidia_gpu_exporter/blob/e656cd81a180e7e0e7862b53c9acd4c2fb0f590b/internal/captures/linux-x86_64__nvidia-geforce-rtx-4080-super__595.71.05.txt
  kind: device-report
rtx4090-profile:
  title: PantheonSim rtx4090 profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/1f9730c34dd2753092a447cf2d8e5c3e55ff8985/nvidia/profiles/rtx4090.yaml
  kind: third-party
  via: NVIDIA Ada whitepaper
rtx4090-query:
  title: Stored deviceQuery text of NVIDIA GeForce RTX 4090 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4090_deviceQuery.py
  kind: unconfirmed
rtx4090-report:
  title: deviceQuery listing of a GeForce RTX 4090
  url: https://github.com/rkaunismaa/CUDA/blob/a2d8e46c5dbb44a0c889cf10268fac0d5a94b40c/deviceQuery.txt
  kind: device-report
rtx4090-smi:
  title: Stored nvidia-smi text of NVIDIA GeForce RTX 4090 in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX4090_smi.py
  kind: unconfirmed
rtx5060ti-report:
  title: Device query of an RTX 5060 Ti in Jumperkables/cuda-benchmarking
  url: https://github.com/Jumperkables/cuda-benchmarking/blob/2e655cf6bade86ba09be76670eefa2e6f9a190f7/00_deviceQuery/README.md
  kind: device-report
rtx5090-report:
  title: deviceQuery listing of a GeForce RTX 5090
  url: https://github.com/aikitoria/open-gpu-kernel-modules/issues/1
  kind: device-report
rtx6000-ada-profile:
  title: PantheonSim rtx6000-ada profile (not read from a card)
  url: https://github.com/pantheongpu/pantheonsim/blob/162f2c793b415c29f2329121291d522a6b952098/nvidia/profiles/rtx6000-ada.yaml
  kind: third-party
  via: NVIDIA RTX Blackwell whitepaper and RTX 6000 Ada datasheet
rtx6000-ada-query:
  title: Stored deviceQuery text of NVIDIA RTX 6000 Ada Generation in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX6000Ada_x8_deviceQuery.py
  kind: unconfirmed
rtx6000-ada-smi:
  title: Stored nvidia-smi text of NVIDIA RTX 6000 Ada Generation in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/RTX6000Ada_x8_smi.py
  kind: unconfirmed
rubin-fp4:
  title: TransformerEngine issue 2565
  url: https://github.com/NVIDIA/TransformerEngine/issues/2565
  kind: third-party
  via: NVIDIA blog, Inside the NVIDIA Rubin Platform
rubin-news:
  title: DonanimHaber report on the Vera Rubin Superchip
  url: https://www.donanimhaber.com/nvidia-yeni-nesil-vera-rubin-superchip-cozumunu-ilk-kez-tanitti--197946
  kind: third-party
samples:
  title: NVIDIA CUDA samples, table of FP32 cores per SM
  url: https://github.com/NVIDIA/cuda-samples/tree/c94ff366aed18c797b8a85dfaac7817b0228b420/Common
  kind: vendor
t4-profile:
  title: PantheonSim t4 profile
  url: https://github.com/pantheongpu/pantheonsim/blob/20f54d402de925bdb2dad6f0576a2ccccb91c4f1/nvidia/profiles/t4.yaml
  kind: device-report
t4-query:
  title: deviceQuery listing of a Tesla T4
  url: https://github.com/ForceInjection/AI-fundermentals/blob/6fa3128fdb56114bb7dcb62a5dd48af82ea9ca7d/DeviceQuery.md
  kind: device-report
tensor-explained:
  title: GigaGPU, NVIDIA tensor cores explained
  url: https://gigagpu.com/nvidia-tensor-cores-explained/
  kind: third-party
tensor-history:
  title: Nvidia GPU Architecture Evolution, wiki for all
  url: https://kingjinsight.github.io/wiki_for_all/Hardware/Nvidia/nvidia_gpu_architecture.html
  kind: third-party
thor-peaks:
  title: huggingface.js pull request 1710
  url: https://github.com/huggingface/huggingface.js/pull/1710
  kind: third-party
  via: NVIDIA blog, Introducing NVIDIA Jetson Thor
thor-peaks-2:
  title: TensorRT issue 4590
  url: https://github.com/NVIDIA/TensorRT/issues/4590
  kind: third-party
  via: NVIDIA Jetson Thor datasheet
thor-quotes:
  title: PantheonSim Thor profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/2a570fe46e162833e01a454398250807ec34e687/nvidia/profiles/thor.yaml
  kind: third-party
  via: NVIDIA Jetson Thor product page
thor-report:
  title: Jetson AGX Thor device properties, NVIDIA developer forum thread 356355
  url: https://forums.developer.nvidia.com/t/clarification-on-cuda-core-and-tensor-core-counts-for-jetson-agx-thor/356355
  kind: device-report
throughput:
  title: CUDA C++ Best Practices Guide, instruction throughput table (Markdown copy of May 2026)
  url: https://github.com/slowlyC/agent-gpu-skills/blob/a386c05696eab35ece117ee3d4a72b095b795b5c/cuda_skill/references/best-practices-guide/12.1-arithmetic-instructions.md
  kind: vendor
  via: NVIDIA CUDA C++ Best Practices Guide
toms-h20:
  title: Tom's Hardware, report of the H20, L20 and L2 launch
  url: https://www.tomshardware.com/pc-components/gpus/new-nvidia-ai-gpus-designed-to-get-around-us-export-bans-come-to-china-h20-l20-and-l2-to-fill-void-left-by-restricted-models
  kind: third-party
  via: a reseller's listings
toms-titan-rtx:
  title: Tom's Hardware, Titan RTX review, deep learning results
  url: https://www.tomshardware.com/reviews/nvidia-titan-rtx-deep-learning-gaming-tensor,5971-3.html
  kind: third-party
torchao-b200:
  title: B200 device query in pytorch/ao pull request 4002
  url: https://github.com/pytorch/ao/pull/4002
  kind: device-report
tpu-gtx1660:
  title: TechPowerUp, EVGA GTX 1660 XC Ultra review, architecture page
  url: https://techpowerup.com/review/evga-gtx-1660-xc-ultra/2.html
  kind: third-party
turing-blog:
  title: NVIDIA Turing Architecture In-Depth (read in an archived copy)
  url: https://developer.nvidia.com/blog/nvidia-turing-architecture-in-depth/
  kind: vendor
tweaktown-h20:
  title: TweakTown, report on the H20
  url: https://www.tweaktown.com/news/95224/nvidias-tweaked-h20-ai-gpu-enters-mass-production-in-q2-2024-destined-for-china/index.html
  kind: third-party
v100-pcie-mt4g:
  title: MT4G report of Tesla V100-PCIE-16GB
  url: https://github.com/caps-tum/mt4g/blob/4cc55662a9541a40e91909c61d543c524ae04fcb/sample_results/Tesla%20V100-PCIE-16GB/README.md
  kind: device-report
v100-query:
  title: Stored deviceQuery text of Tesla V100-SXM2-16GB in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/V100_x8_deviceQuery.py
  kind: unconfirmed
v100-smi:
  title: Stored nvidia-smi text of Tesla V100-SXM2-16GB in thamada/gls
  url: https://github.com/thamada/gls/blob/e20f22d0eec076b6eeed628fdb1312d84a6fb663/gls/V100_x8_smi.py
  kind: unconfirmed
verda:
  title: Verda, GB300 NVL72 architecture
  url: https://verda.com/blog/gb300-nvl72-architecture
  kind: third-party
volta-whitepaper:
  title: NVIDIA Tesla V100 GPU Architecture whitepaper, WP-08608-001_v1.1 (a copy of the PDF)
  url: https://github.com/xlite-dev/LeetCUDA/blob/cb6a0497e829741fc5e3ad5e43a5beed0d85edcd/slides/cuda-slides/volta-architecture-whitepaper.pdf
  kind: vendor
vr200-quotes:
  title: PantheonSim Rubin profile (unverified; only the figures it attributes to NVIDIA)
  url: https://github.com/pantheongpu/pantheonsim/blob/4c9217e587093e8cecb4d4eecb52a11bfe85688e/nvidia/profiles/vr200.yaml
  kind: third-party
  via: NVIDIA blog Inside NVIDIA Rubin GPU Architecture, CUDA 13.4 release notes, CUDA Programming Guide
wikipedia-list:
  title: gpu-info-api data file, June 2025
  url: https://github.com/voidful/gpu-info-api/blob/03a6b34a8cc7b761a0b70a5956a478c76062e6ec/gpu.json
  kind: third-party
  via: Wikipedia's list of Nvidia graphics processing units
  calculates: true
xla-a100-rates:
  title: OpenXLA cost-model rates for A100 (constants, not read off hardware)
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/a100_sxm_80.txtpb
  kind: third-party
xla-b200:
  title: OpenXLA device description, B200
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/b200.txtpb
  kind: device-report
xla-b200-rates:
  title: OpenXLA cost-model rates for B200 (constants, not read off hardware)
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/b200.txtpb
  kind: third-party
xla-b300:
  title: OpenXLA device description, B300
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/b300.txtpb
  kind: device-report
xla-b300-rates:
  title: OpenXLA cost-model rates for B300 (constants, not read off hardware)
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/b300.txtpb
  kind: third-party
xla-gb200:
  title: OpenXLA device description, GB200
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/gb200.txtpb
  kind: device-report
xla-gb300:
  title: OpenXLA device description, GB300
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/gb300.txtpb
  kind: device-report
xla-h100:
  title: OpenXLA device description, H100 SXM
  url: https://github.com/openxla/xla/blob/0774019d97e77dc433ce97604295f6fc0f5b3b65/xla/backends/gpu/target_config/specs/h100_sxm.txtpb
  kind: device-report
xla-h100-rates:
  title: OpenXLA cost-model rates for H100 (constants, not read off hardware)
  url: https://github.com/openxla/xla/blob/0774019d97e77dc433ce97604295f6fc0f5b3b65/xla/backends/gpu/target_config/specs/h100_sxm.txtpb
  kind: third-party
xla-p100:
  title: OpenXLA device description, P100
  url: https://github.com/openxla/xla/blob/4336d12e0706168f6a382ddb231f3a83853b0657/xla/backends/gpu/target_config/specs/p100.txtpb
  kind: device-report
xla-v100:
  title: OpenXLA device description, V100
  url: https://github.com/openxla/xla/blob/4336d12e0706168f6a382ddb231f3a83853b0657/xla/backends/gpu/target_config/specs/v100.txtpb
  kind: device-report
xla-vr:
  title: OpenXLA device description, VR NVL72
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/vr_nvl72.txtpb
  kind: device-report
xla-vr-rates:
  title: OpenXLA cost-model rates for VR NVL72 (constants, not read off hardware)
  url: https://github.com/openxla/xla/blob/0fdbab37def28f4f0812b4a2f8f0339b77456734/xla/backends/gpu/target_config/specs/vr_nvl72.txtpb
  kind: third-party
