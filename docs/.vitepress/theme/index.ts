import DefaultTheme from 'vitepress/theme';
import '../../playgrounds/shared/playground.css';
import './style.css';

export default DefaultTheme;
