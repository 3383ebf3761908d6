cudnn-107:
  title: cudnn-frontend pull request 576
  url: https://github.com/NVIDIA/cudnn-frontend/pull/576
  kind: vendor
rubin-fp4:
  title: TransformerEngine issue 2565
  url: https://github.com/NVIDIA/TransformerEngine/issues/2565
  kind: third-party
  via: NVIDIA blog, Inside the NVIDIA Rubin Platform
rubin-news:
  title: DonanimHaber report on the Vera Rubin Superchip
  url: https://www.donanimhaber.com/nvidia-yeni-nesil-vera-rubin-superchip-cozumunu-ilk-kez-tanitti--197946
  kind: third-party
